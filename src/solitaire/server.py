"""Serves a built site from memory.

A request's path is only ever a key in a dictionary, so no spelling of it can reach another file.
"""

import hashlib
import re
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Router
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from solitaire.engine.errors import Refusal

# Not `mimetypes`: it reads the system's table, which on Windows may call JavaScript plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
}
# Smallest first, which settles a tie in the client's preferences.
CODING_SUFFIXES = {"br": ".br", "gzip": ".gz", "identity": ""}
# A name under assets/ holds a hash of its content, so it can never go stale.
FOREVER = "public, max-age=31536000, immutable"
WEIGHT = re.compile(r"q=(0(?:\.\d*)?|1(?:\.0*)?)")


def create_app(site: Path) -> ASGIApp:
    """An ASGI app that serves the built site in the directory `site`, as it is now."""
    resources = _load(site)
    security_headers = {
        # A <meta> policy can't hold frame-ancestors, and doesn't reach workers.
        "Content-Security-Policy": f"{_read_policy(site / 'index.html')}; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        response = _respond(Request(scope), resources.get(path))
        if response.status_code == 404 and path + "/" in resources:
            # Relative, so that it holds behind a proxy.
            query = scope["query_string"].decode("latin-1")
            response = RedirectResponse(f"{path.rpartition('/')[2]}/{query and '?'}{query}", 301)
        response.headers.update(security_headers)
        await response(scope, receive, send)

    # With no routes, errors too pass through `app` and get its headers.
    return Router(default=app)


@dataclass(frozen=True)
class _Resource:
    content_type: str
    cache_control: str
    bodies: dict[str, bytes]  # By coding.
    # Of the content. A tag of size and date, as `FileResponse` makes, can outlast an upgrade.
    digest: str


def _load(site: Path) -> dict[str, _Resource]:
    files = {
        "/" + path.relative_to(site).as_posix(): path.read_bytes()
        for path in site.rglob("*")
        if path.is_file()
    }
    resources = {
        name: _Resource(
            CONTENT_TYPES.get(Path(name).suffix, "application/octet-stream"),
            FOREVER if name.startswith("/assets/") else "no-cache",
            {
                coding: files[name + suffix]
                for coding, suffix in CODING_SUFFIXES.items()
                if name + suffix in files
            },
            hashlib.sha256(files[name]).hexdigest()[:24],
        )
        for name in files
        if not name.endswith((".br", ".gz"))
    }
    if "/index.html" not in resources:
        raise Refusal(f"{site} holds no index.html")
    pages = [name for name in resources if name.endswith("/index.html")]
    return resources | {name.removesuffix("index.html"): resources[name] for name in pages}


class _PolicyReader(HTMLParser):
    policy = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "meta" and values.get("http-equiv", "").lower() == "content-security-policy":
            self.policy = " ".join(values.get("content", "").split()).rstrip("; ")


def _read_policy(page: Path) -> str:
    reader = _PolicyReader()
    reader.feed(page.read_text(encoding="utf-8"))
    if not reader.policy:
        raise Refusal(f"{page} states no Content-Security-Policy")
    return reader.policy


def _respond(request: Request, resource: _Resource | None) -> Response:
    if request.method not in ("GET", "HEAD"):
        return PlainTextResponse("Method not allowed", 405, {"Allow": "GET, HEAD"})
    if resource is None:
        return PlainTextResponse("Not found", 404, {"Cache-Control": "no-cache"})

    accepted = ",".join(request.headers.getlist("Accept-Encoding"))
    coding = _choose_coding(accepted, list(resource.bodies))
    if coding is None:
        return PlainTextResponse("No acceptable encoding", 406, {"Vary": "Accept-Encoding"})

    response = Response(resource.bodies[coding], media_type=resource.content_type)
    response.headers["Cache-Control"] = resource.cache_control
    response.headers["ETag"] = f'"{resource.digest}-{coding}"'
    response.headers["Vary"] = "Accept-Encoding"
    if StaticFiles().is_not_modified(response.headers, request.headers):
        return NotModifiedResponse(response.headers)
    if coding != "identity":
        response.headers["Content-Encoding"] = coding
    if request.method == "HEAD":
        response.body = b""
    return response


def _choose_coding(accept_encoding: str, available: list[str]) -> str | None:
    """The client's favourite of `available`, or None if it refuses all (RFC 9110, 12.5.3)."""
    weights = {}
    for entry in accept_encoding.lower().split(","):
        coding, _, parameter = (part.strip() for part in entry.partition(";"))
        if match := WEIGHT.fullmatch(parameter or "q=1"):
            weights[coding] = float(match[1])

    def weight(coding: str) -> float:
        # Unless it is refused, no compression is always acceptable, as the last resort.
        unlisted = 1e-9 if coding == "identity" else 0.0
        return weights.get(coding, weights.get("*", unlisted))

    best = max(available, key=weight)
    return best if weight(best) > 0 else None
