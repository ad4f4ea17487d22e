"""`codebreaker export`: write the whole game as a folder of plain files."""

from contextlib import suppress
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
    preview: Annotated[
        bool, typer.Option("--preview", help="Then serve it, to this computer alone.")
    ] = False,
) -> None:
    """Write the game as plain files, for any static host and for offline play.

    \b
    Examples:
      codebreaker export site --preview
      codebreaker export site --public-url https://example.org/play
    """
    from codebreaker.web.export import esbuild, files, npm, runtime
    from codebreaker.web.export.folder import write, written_in
    from codebreaker.web.export.preview import Preview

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
    if not preview:
        typer.echo("Exported. Put the folder on any web host. To try it here, add --preview.")
        return
    with Preview(folder) as host, suppress(KeyboardInterrupt):
        typer.echo(f"Exported. Try it at {host.url} (Ctrl-C stops it)")
        host.serve_forever()


def _report(step: str) -> None:
    typer.echo(f"{step}…", err=True)
