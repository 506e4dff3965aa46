import asyncio
import gzip
import mimetypes
from types import SimpleNamespace

import pytest
from starlette.datastructures import Headers
from starlette.routing import Mount, Router

from solitaire.server import create_app

SCRIPT = "/assets/main-1.js"


def ask(app, path, method="GET", **headers):
    sent = []

    async def send(message):
        sent.append(message)

    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    asyncio.run(app({"type": "http", "method": method, "path": path, "headers": raw}, None, send))
    start, end = sent
    return SimpleNamespace(
        status=start["status"], headers=Headers(raw=start["headers"]), body=end["body"]
    )


@pytest.fixture
def app(stand_in_site):
    return create_app(stand_in_site)


def test_the_root_is_the_page(app, stand_in_site):
    assert ask(app, "/").body == (stand_in_site / "index.html").read_bytes()


def test_the_app_can_be_mounted_under_a_path(app):
    assert ask(Router([Mount("/cards", app)]), "/cards" + SCRIPT).body == b"some js\n"


def test_a_rebuild_does_not_mix_releases_in_a_running_server(app, stand_in_site):
    (stand_in_site / "sw.js").write_text("release 2\n")
    assert ask(app, "/sw.js").body == b"release 1\n"


@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        ("/", "text/html; charset=utf-8"),
        (SCRIPT, "text/javascript; charset=utf-8"),
        ("/assets/main-1.css", "text/css; charset=utf-8"),
        ("/assets/main-1.wasm", "application/wasm"),
        ("/assets/main-1.svg", "image/svg+xml"),
        ("/manifest.webmanifest", "application/manifest+json"),
        ("/licences.txt", "text/plain; charset=utf-8"),
        ("/icon.png", "image/png"),
    ],
)
def test_content_types_owe_nothing_to_the_system(stand_in_site, monkeypatch, path, content_type):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/wrong", None))
    response = ask(create_app(stand_in_site), path, accept_encoding="br")
    assert response.headers["Content-Type"] == content_type


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [
        ("", None),
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("GZip", "gzip"),
        ("br;q=0, gzip", "gzip"),
        ("br ; Q=0.000, gzip;q=0", None),
        ("br;q=0.5, gzip;q=0.8", "gzip"),
        ("gzip;q=0.001", "gzip"),
        ("gzip;q=0.5, identity", None),
        ("*", "br"),
        ("*, br;q=0", "gzip"),
        ("*;q=0, identity", None),
        ("brotli, notgzip", None),
        ("br;q=nan, gzip;q=, ;;,", None),
    ],
)
def test_the_encoding_is_the_one_that_the_client_prefers(app, accepted, coding):
    response = ask(app, SCRIPT, accept_encoding=accepted)
    decode = {"br": lambda body: body[len("brotli of ") :], "gzip": gzip.decompress, None: bytes}
    assert response.headers.get("Content-Encoding") == coding
    assert response.headers["Vary"] == "Accept-Encoding"
    assert decode[coding](response.body) == b"some js\n"


def test_a_file_with_no_compressed_copy_is_sent_as_it_is(app):
    response = ask(app, "/icon.png", accept_encoding="br, gzip")
    assert (response.body, response.headers.get("Content-Encoding")) == (b"a picture", None)


@pytest.mark.parametrize("accepted", ["identity;q=0", "*;q=0"])
def test_a_client_that_refuses_every_encoding_is_told_so(app, accepted):
    assert ask(app, SCRIPT, accept_encoding=accepted).status == 406


def test_only_hashed_assets_are_cached_for_good(app):
    assert ask(app, SCRIPT).headers["Cache-Control"] == "public, max-age=31536000, immutable"
    for path in ("/", "/index.html", "/sw.js", "/manifest.webmanifest", "/assets/gone.js"):
        assert ask(app, path).headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("held", ["{}", "W/{}", '"other", {}', "*"])
def test_a_file_that_the_client_holds_is_not_sent_again(app, held):
    first = ask(app, SCRIPT)
    again = ask(app, SCRIPT, if_none_match=held.format(first.headers["ETag"]))
    assert (again.status, again.body) == (304, b"")
    for name in ("ETag", "Cache-Control", "Vary"):
        assert again.headers[name] == first.headers[name]


def test_a_tag_matches_neither_another_encoding_nor_another_release(app, stand_in_site):
    tag = ask(app, "/sw.js").headers["ETag"]
    assert ask(app, "/sw.js", if_none_match=tag, accept_encoding="gzip").status == 200
    (stand_in_site / "sw.js").write_text("release 2\n")
    assert ask(create_app(stand_in_site), "/sw.js", if_none_match=tag).status == 200


def test_head_is_get_without_the_body(app):
    head, get = (ask(app, SCRIPT, method, accept_encoding="br") for method in ("HEAD", "GET"))
    assert (head.status, head.headers, head.body) == (200, get.headers, b"")
    assert head.headers["Content-Length"] == str(len(get.body))


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "OPTIONS"])
def test_other_methods_are_refused(app, method):
    response = ask(app, "/", method)
    assert (response.status, response.headers["Allow"]) == (405, "GET, HEAD")


def test_every_response_carries_the_policy_of_the_page(app):
    responses = [ask(app, "/"), ask(app, "/", if_none_match="*"), ask(app, "/a\nb")]
    responses.append(ask(app, "/", "POST"))
    assert [response.status for response in responses] == [200, 304, 404, 405]
    for response in responses:
        assert response.headers["Content-Security-Policy"] == (
            "default-src 'none'; script-src 'self'; frame-ancestors 'none'"
        )
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Referrer-Policy"] == "no-referrer"


def test_a_page_without_a_policy_is_not_served(stand_in_site):
    (stand_in_site / "index.html").write_text("<!doctype html>")
    with pytest.raises(ValueError, match="no Content-Security-Policy"):
        create_app(stand_in_site)


@pytest.mark.parametrize("path", ["/assets", "/assets/", "/sw.js.br", "/sw.js/", "/sw.js\n"])
def test_only_the_exact_name_of_a_file_finds_it(app, path):
    assert ask(app, path).status == 404
