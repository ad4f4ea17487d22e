"""`codebreaker serve`: run the site, and say where it is."""

import errno
import ipaddress
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from codebreaker.cli import streams
from codebreaker.game.errors import InputError, quote
from codebreaker.web.settings import (
    EMBED_VARIABLE,
    PUBLIC_URL_VARIABLE,
    read_origins,
    read_public_url,
)

STOP_LIMIT = 5
"""The seconds that calls under way get to finish in, once the server is told to stop."""

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    host: Annotated[
        str,
        typer.Option(envvar="CODEBREAKER_HOST", help="Address to listen on; 0.0.0.0 for all."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="CODEBREAKER_PORT", min=0, max=65535, help="Port to listen on.")
    ] = 8460,
    workers: Annotated[
        int, typer.Option(envvar="CODEBREAKER_WORKERS", min=1, max=64, help="Server processes.")
    ] = 1,
    public_url: Annotated[
        str, typer.Option(envvar=PUBLIC_URL_VARIABLE, help="The address that links use.")
    ] = "",
    no_browser: Annotated[
        bool,
        typer.Option(
            "--no-browser", envvar="CODEBREAKER_NO_BROWSER", help="Do not open a browser."
        ),
    ] = False,
    embed_origin: Annotated[
        list[str] | None,
        typer.Option(envvar=EMBED_VARIABLE, help="A site that may frame the game. Repeatable."),
    ] = None,
) -> None:
    """Play in the browser. This is what `codebreaker` alone does.

    \b
    Examples:
      codebreaker
      codebreaker --host 0.0.0.0
      codebreaker --no-browser --workers 2 --public-url https://example.org/play
    """
    import uvicorn

    # Workers are separate processes, so the settings reach them through the environment.
    public_url = os.environ[PUBLIC_URL_VARIABLE] = read_public_url(public_url)
    os.environ[EMBED_VARIABLE] = " ".join(read_origins(" ".join(embed_origin or ())))
    # Otherwise each new process would import a `random.py` that happens to be in this folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    host = host.strip().strip("[]")
    port = _free_port(host, port)
    # uvicorn raises the signal again once it has stopped. A stop on request is a success.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    settings = (host, port, public_url, not no_browser)
    threading.Thread(target=_greet, args=settings, daemon=True).start()
    uvicorn.run(
        "codebreaker.web.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=STOP_LIMIT,
    )


def _free_port(host: str, port: int) -> int:
    """`port` if it can be listened on, or the system's choice for port 0."""
    if not host:
        raise InputError("--host is empty. Use 127.0.0.1, or 0.0.0.0 for all interfaces.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem = (
                f"--port {port} is busy: Codebreaker may be running already, at "
                f"{_address(host, port)}. Another --port would not see your saved games."
            )
        elif code == errno.EACCES:
            problem = f"--port {port} needs administrator rights. Choose one above 1023."
        else:
            problem = f"--host {quote(host)} is not an address of this machine."
        raise InputError(problem) from None


def _address(host: str, port: int) -> str:
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_hosts(version: int) -> list[str]:
    """This machine's addresses that a phone on the same network might reach."""
    import ifaddr

    found = (
        ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
    )
    return [
        str(ip)
        for ip in found
        if ip.version == version and not (ip.is_loopback or ip.is_link_local)
    ]


def greeting(host: str, port: int, public_url: str) -> list[str]:
    """Where to find the site: from this machine, from a phone, and in links."""
    lines = [f"Codebreaker is at {_address(host, port)} (Ctrl-C stops it)"]
    if host in _EVERYWHERE:
        lines += [
            f"On a phone on the same network, open {_address(other, port)}"
            for other in _network_hosts(6 if ":" in host else 4)
        ] or ["This machine has no network address, so a phone cannot reach it."]
    if public_url:
        lines.append(f"Links use {public_url}")
    return lines


def _greet(host: str, port: int, public_url: str, open_browser: bool) -> None:
    """Print the addresses and open the browser, as soon as the server takes connections."""
    while True:
        try:
            socket.create_connection((_EVERYWHERE.get(host, host), port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.02)
    # The site is served whether or not anyone can read this.
    with suppress(OSError):
        print(*greeting(host, port, public_url), sep="\n")
    streams.drop_unwritable()
    if open_browser and has_browser():
        webbrowser.open(_address(host, port))


def has_browser() -> bool:
    """With no display, `webbrowser` would start a text browser, which cannot run the games."""
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return named or sys.platform in ("darwin", "win32")
