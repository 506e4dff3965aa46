"""Tells the player how to open the game on a phone."""

import io
import ipaddress
import sys

import segno

from solitaire.cli import network

PLAIN_HTTP = (
    "Over plain HTTP the game plays and saves, but can't install or work offline.\n"
    "For that, publish `solitaire export` over HTTPS."
)


def invitation(bound_to: str, port: int) -> str:
    """What to say about a server listening on this IP address; nothing if no phone can reach it."""
    bound = ipaddress.ip_address(bound_to)
    if bound.is_loopback:
        return ""
    host = network.lan_address() if bound.is_unspecified else bound_to
    if host is None:
        return (
            "Could not find this computer's network address. Look it up in the network settings,\n"
            f"and on a phone open http://THAT-ADDRESS:{port}/\n{PLAIN_HTTP}"
        )
    address = network.url(host, port)
    code = qr_code(address, sys.stdout.encoding or "ascii")
    return f"On a phone on the same network, open {address}\n\n{code}\n{PLAIN_HTTP}"


def qr_code(text: str, encoding: str) -> str:
    """Drawn for light text on a dark ground; phones also read the negative."""
    # Not `segno.make`, which may choose a Micro QR code that phones can't read.
    code = segno.make_qr(text)
    blocks = io.StringIO()
    code.terminal(blocks, compact=True)
    try:
        blocks.getvalue().encode(encoding)
    except UnicodeEncodeError:
        rows = ("".join("  " if dark else "##" for dark in row) for row in code.matrix_iter())
        return "\n".join(rows) + "\n"
    return blocks.getvalue()
