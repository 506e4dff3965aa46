"""The socket that `solitaire play` listens on, and the addresses that reach it."""

import errno
import ipaddress
import os
import socket
from typing import NoReturn

from solitaire.cli.common import BAD_INPUT, fail

# Reserved for documentation (RFC 5737), so its route is the default one.
FAR_AWAY = ("198.51.100.1", 9)


def listen(host: str, port: int) -> socket.socket:
    """Listens on exactly this host and port, or ends the command saying why it can't."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM) if host.strip() else []
    except (OSError, UnicodeError):
        found = []
    if not found:
        _refuse_host(host)
    # A name such as localhost has both kinds of address, and IPv6 is often turned off.
    family, kind, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)

    try:
        # asyncio turns off Nagle's 40 ms delay only on sockets that name their protocol.
        listener = socket.socket(family, kind, socket.IPPROTO_TCP)
    except OSError:
        _refuse_host(host)
    try:
        # This allows a restart at once. Windows does anyway, and there it would share a busy port.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        _explain(error, host, port)
    return listener


def _explain(error: OSError, host: str, port: int) -> NoReturn:
    if error.errno == errno.EADDRINUSE:
        fail(
            f"Port {port} is already in use. If Solitaire is running, it is at {url(host, port)}\n"
            "Otherwise stop the program that has the port, or choose another with --port.\n"
            "Saved games belong to the port, so another port starts with none."
        )
    if error.errno == errno.EADDRNOTAVAIL:
        _refuse_host(host)
    fail(f"Can't listen on {host}, port {port}: {error.strerror}. Choose another with --port.")


def _refuse_host(host: str) -> NoReturn:
    fail(
        f"The host {host!r} is not a name or address of this computer.\n"
        "Use --host 127.0.0.1 to play here, or --host 0.0.0.0 to play on a phone too.",
        BAD_INPUT,
    )


def url(host: str, port: int) -> str:
    """The address to open on this computer."""
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"  # The default address, so the same saves appear.
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_address() -> str | None:
    """This computer's address on its network, if it is on one."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a UDP socket only chooses a route. Nothing is sent.
            probe.connect(FAR_AWAY)
            address = ipaddress.ip_address(probe.getsockname()[0])
    except OSError:
        return None
    return None if address.is_loopback or address.is_unspecified else str(address)
