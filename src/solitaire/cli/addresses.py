"""What the pages tell search engines and chat apps once the site's address is known."""

import re
from html import escape
from urllib.parse import quote, urljoin, urlsplit

from solitaire.cli.common import BAD_INPUT, fail

PAGE = "index.html"
SITEMAP = "sitemap.xml"


def read_address(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        is_site = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_site = False
    if not is_site or parts.query or parts.fragment or parts.username or " " in parts.netloc:
        fail(
            f"--url must be the site's address, such as https://example.org/cards/, not {text!r}.",
            BAD_INPUT,
        )
    path = quote(parts.path.removesuffix(PAGE).rstrip("/"), safe="/%")
    return f"{parts.scheme}://{parts.netloc}{path}/"


def with_address(files: dict[str, bytes], site: str) -> dict[str, bytes]:
    pages = {
        name.removesuffix(PAGE): files[name].decode()
        for name in files
        if name.rpartition("/")[2] == PAGE
    }
    # For each game's folder, and the home page's, its version in each language.
    versions: dict[str, dict[str, str]] = {}
    for folder, html in pages.items():
        [language] = re.findall(r'<html lang="([\w-]+)"', html)
        game = folder.removeprefix(language.partition("-")[0] + "/")
        versions.setdefault(game, {"x-default": game})[language] = folder
    whole = {
        folder + PAGE: _with_links(pages[folder], site, folder, others).encode()
        for others in versions.values()
        for folder in others.values()
    }
    places = "".join(f"<url><loc>{escape(site + folder)}</loc></url>\n" for folder in sorted(pages))
    sitemap = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{places}</urlset>\n'
    )
    return files | whole | {SITEMAP: sitemap.encode()}


def _with_links(html: str, site: str, folder: str, versions: dict[str, str]) -> str:
    own = site + folder
    links = f'<link rel="canonical" href="{escape(own)}">'
    links += f'<meta property="og:url" content="{escape(own)}">'
    for language, other in versions.items():
        links += f'<link rel="alternate" hreflang="{language}" href="{escape(site + other)}">'
    html = re.sub(
        r'(?<="og:image" content=")[^"]+', lambda found: escape(urljoin(own, found[0])), html
    )
    return html.replace("</head>", links + "</head>", 1)
