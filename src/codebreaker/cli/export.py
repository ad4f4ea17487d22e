"""`codebreaker export`: write the whole game as a folder of plain files."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli import streams
from codebreaker.cli.statuses import FAILED
from codebreaker.web.settings import PUBLIC_URL_VARIABLE, read_public_url


def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
    public_url: Annotated[
        str,
        typer.Option(
            envvar=PUBLIC_URL_VARIABLE, help="Where it will be, for links and their previews."
        ),
    ] = "",
) -> None:
    """Write the game as plain files, for any static host and for offline play.

    \b
    Examples:
      codebreaker export site
      codebreaker export site --public-url https://example.org/play
    """
    from codebreaker.web.export import esbuild, files, npm, runtime
    from codebreaker.web.export.folder import write, written_in

    public_url = read_public_url(public_url)
    written_in(folder)  # Someone else's folder is refused before any work is done.
    try:
        built = runtime.build(_report)
        _report("Bundling the pages' scripts")
        with esbuild.bundler() as bundle:
            site = files.site_files(built, bundle, public_url)
    except npm.ExportError as error:
        streams.complain(f"Nothing was exported. {error}")
        raise typer.Exit(FAILED) from None
    _report(f"Writing {len(site)} files")
    write(folder, site)
    typer.echo("Exported. Put the folder on any web host, or try it here with")
    typer.echo(f"  python -m http.server --directory {shlex.quote(str(folder))}")


def _report(step: str) -> None:
    typer.echo(f"{step}…", err=True)
