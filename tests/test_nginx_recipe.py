"""Runs the recipe in docs/hosting.md, changing only its address and paths."""

import gzip
import http.client
import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from solitaire.cli import app
from solitaire.engine.links import LONGEST_LINK
from solitaire.server import CONTENT_TYPES, FOREVER

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
PAGE = Path(__file__).parents[1] / "docs/hosting.md"
CERTIFICATE = (
    "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="nginx or openssl is not installed"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    for place in ("www", "www/cards"):
        assert CliRunner().invoke(app, ["export", str(folder / place)]).exit_code == 0
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def get(folder):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    recipe = re.search(r"```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}")
    recipe = recipe.replace("/etc/ssl/cards.example", str(folder))
    recipe = recipe.replace("/var/www/solitaire", str(folder / "www"))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{recipe}}}"
    )
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    connection = http.client.HTTPSConnection("127.0.0.1", port, timeout=30, context=trust)

    def get(path):
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        response.body = response.read()
        return response

    with subprocess.Popen([NGINX, "-c", folder / "nginx.conf"]) as nginx:
        while not (folder / "pid").exists():  # It is written once nginx is listening.
            assert nginx.poll() is None, "nginx refused the recipe"
            time.sleep(0.01)
        yield get
        connection.close()
        nginx.kill()


@pytest.mark.parametrize("under", ["/", "/cards/"])
def test_each_file_is_sent_compressed_with_its_type_and_headers(get, folder, under):
    site = folder / "www/cards"
    policy = re.search(r'Policy" content="(.*?)"', (site / "index.html").read_text("utf-8"))[1]
    policy = re.sub("'sha256-.*?'", "'unsafe-inline'", policy)
    files = [path for path in site.rglob("[!.]*") if path.is_file()]
    assert {".wasm", ".webmanifest", ".js"} <= {path.suffix for path in files}
    for path in files:
        response = get(under + path.relative_to(site).as_posix())
        headers = response.headers
        body = response.body if path.suffix == ".png" else gzip.decompress(response.body)
        assert body == path.read_bytes()
        assert headers.get_content_type() == CONTENT_TYPES[path.suffix].partition(";")[0]
        assert headers["Cache-Control"] == (FOREVER if path.parent.name == "assets" else "no-cache")
        assert headers["Content-Security-Policy"] == f"{policy}; frame-ancestors 'none'"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize("under", ["/", "/cards/"])
def test_the_longest_link_opens_the_page(get, under):
    response = get(under + "?moves=".ljust(LONGEST_LINK, "x"))
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-cache")


def test_a_path_gains_its_last_slash(get):
    assert get("/cards?deal=24").headers["Location"] == "/cards/?deal=24"


@pytest.mark.parametrize("path", ["/assets/gone.js", "/cards/.solitaire-export.json"])
def test_a_missing_or_hidden_file_is_not_found_and_not_cached_for_good(get, path):
    response = get(path)
    assert (response.status, response.headers["Cache-Control"]) == (404, None)
