"""`solitaire play`: serves the site and opens it."""

import contextlib
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from solitaire.cli import network
from solitaire.cli.common import HOST, PORT, built_site, fail
from solitaire.engine.errors import Refusal


def play(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets a phone connect.")
    ] = HOST,
    port: Annotated[
        int, typer.Option(min=1, max=65535, help="Saved games belong to the port.")
    ] = PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
) -> None:
    """Serve the game and open it in your browser."""
    # Late, like the server's imports, so that the other commands start quickly.
    from solitaire.cli import phone

    site = built_site()
    address = network.url(host, port)
    with contextlib.suppress(KeyboardInterrupt), network.listen(host, port) as listener:

        def announce() -> None:
            print(f"Solitaire is at {address}")
            if invitation := phone.invitation(listener.getsockname()[0], port):
                print(invitation)
            print("Press Ctrl+C to stop.", flush=True)
            if not no_browser:
                _open_browser(address)

        _serve(site, listener, announce)


def _serve(site: Path, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    import uvicorn

    from solitaire.server import create_app

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready()

    try:
        app = create_app(site)
    except (OSError, Refusal) as error:
        fail(f"The built page is damaged: {error}. Install Solitaire again.")
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_level="error",
        server_header=False,
        # A phone that fell asleep in mid-download must not hold up Ctrl+C.
        timeout_graceful_shutdown=1,
    )
    Server(config).run([listener])


def _open_browser(address: str) -> None:
    # With no screen, `webbrowser` would give this terminal to a text browser.
    if sys.platform == "linux" and not any(
        os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    ):
        return
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
