import errno
import http.client
import signal
import socket
import subprocess
import sys
from contextlib import closing
from importlib import metadata
from unittest import mock

import pytest
import segno
from typer.testing import CliRunner

from solitaire.cli import app, network, phone

LAN = "192.168.1.20"
FAKE_BROWSER = "import webbrowser; webbrowser.open = lambda url: print('opened', url, flush=True)"
# Claims to listen on every interface, while it really stays on loopback.
FAKE_LAN = f"""
import socket
from solitaire.cli import network
listen = network.listen
network.listen = lambda host, port: listen("127.0.0.1", port)
network.lan_address = lambda: "{LAN}"
socket.socket.getsockname = lambda self: ("0.0.0.0", 0)
"""


def greeting(server):
    lines = []
    for line in server.stdout:
        lines.append(line)
        if "Ctrl+C" in line:
            return "".join(lines)
    pytest.fail(server.stderr.read())


def connect(port):
    return closing(http.client.HTTPConnection("127.0.0.1", port, timeout=10))


def get(connection, path):
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_it_serves_the_site_and_nothing_beside_it(start_solitaire, stand_in_site, free_port):
    private = stand_in_site.parent / "private.txt"
    private.write_text("private")
    server = start_solitaire("play", "--port", free_port, setup=FAKE_BROWSER, BROWSER="fake")
    address = f"http://127.0.0.1:{free_port}/"
    assert greeting(server) == f"Solitaire is at {address}\nPress Ctrl+C to stop.\n"
    assert server.stdout.readline() == f"opened {address}\n"

    with connect(free_port) as connection:
        page = (stand_in_site / "index.html").read_bytes()
        assert get(connection, "/?game=klondike&deal=24") == (200, page)
        for up in ("/../", "/%2e%2e/", "/..%2f", "/..\\", "/assets/../../", "/%00/../../"):
            assert get(connection, up + private.name) == (404, b"Not found")
        assert get(connection, "/" + private.as_posix()) == (404, b"Not found")


@pytest.mark.skipif(sys.platform == "win32", reason="SIGINT can't be sent to one process")
def test_ctrl_c_ends_it_quietly_and_it_restarts_at_once(start_solitaire, free_port):
    for _ in range(2):
        arguments = ("play", "--port", free_port, "--no-browser")
        server = start_solitaire(*arguments, setup=FAKE_BROWSER, BROWSER="fake")
        greeting(server)
        # Left open, as a browser leaves it, so the port lingers after the server has gone.
        with connect(free_port) as connection:
            assert get(connection, "/")[0] == 200
            server.send_signal(signal.SIGINT)
            assert server.wait(10) == 0
        assert (server.stdout.read(), server.stderr.read()) == ("", "")


@pytest.mark.usefixtures("stand_in_site")
def test_a_busy_port_is_an_error_and_no_other_is_tried():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = CliRunner().invoke(app, ["play", "--port", str(port)])
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"Port {port} is already in use" in result.stderr


@pytest.mark.usefixtures("stand_in_site")
def test_with_no_command_it_plays_at_the_usual_address(monkeypatch):
    listen = mock.Mock(side_effect=KeyboardInterrupt)
    monkeypatch.setattr(network, "listen", listen)
    assert CliRunner().invoke(app, []).exit_code == 0
    listen.assert_called_once_with("127.0.0.1", 8452)


@pytest.mark.usefixtures("stand_in_site")
@pytest.mark.parametrize(
    ("option", "value"),
    [("port", "0"), ("port", "65536"), ("port", "ace"), ("host", ""), ("host", "a..b")],
)
def test_a_bad_host_or_port_is_named(option, value):
    result = CliRunner().invoke(app, ["play", f"--{option}", value])
    assert result.exit_code == 2
    assert option in result.stderr


@pytest.mark.usefixtures("stand_in_site")
@pytest.mark.parametrize(
    ("call", "error", "status", "message"),
    [
        ("getaddrinfo", socket.gaierror(), 2, "not a name or address of this computer"),
        ("socket.bind", OSError(errno.EADDRNOTAVAIL, ""), 2, "not a name or address"),
        ("socket.bind", OSError(errno.EACCES, "Permission denied"), 1, "8452: Permission denied"),
    ],
)
def test_an_address_that_the_system_refuses_is_explained(call, error, status, message):
    with mock.patch(f"socket.{call}", side_effect=error):
        result = CliRunner().invoke(app, ["play"])
    assert result.exit_code == status
    assert message in result.stderr


def test_an_unbuilt_page_is_explained(stand_in_site):
    (stand_in_site / "index.html").unlink()
    result = CliRunner().invoke(app, ["play"])
    assert result.exit_code == 1
    assert "has not been built" in result.stderr


def test_a_phone_is_invited_even_from_an_ascii_terminal(start_solitaire, free_port):
    arguments = ("play", "--host", "0.0.0.0", "--port", free_port, "--no-browser")
    said = greeting(start_solitaire(*arguments, setup=FAKE_LAN, PYTHONIOENCODING="ascii"))
    address = f"http://{LAN}:{free_port}/"
    assert f"Solitaire is at http://127.0.0.1:{free_port}/" in said
    assert f"open {address}" in said
    assert "plays and saves, but can't install" in said
    drawn = [[mark == " " for mark in line[::2]] for line in said.splitlines() if "##" in line]
    assert drawn == [list(row) for row in segno.make_qr(address).matrix_iter()]


def test_the_qr_code_uses_blocks_where_it_can():
    assert set(phone.qr_code(f"http://{LAN}:8452/", "utf-8")) == set("█▀▄ \n")


def test_one_lan_address_is_offered_as_it_is():
    assert f"open http://{LAN}:8452/" in phone.invitation(LAN, 8452)


def test_an_ipv6_address_is_bracketed():
    assert network.url("::1", 8452) == "http://[::1]:8452/"


@pytest.fixture
def probe():
    with mock.patch("socket.socket") as make:
        yield make.return_value.__enter__.return_value


def test_finding_the_lan_address_sends_nothing(probe):
    probe.getsockname.return_value = (LAN, 50000)
    assert network.lan_address() == LAN
    socket.socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert [name for name, *_ in probe.method_calls] == ["connect", "getsockname"]


def test_a_computer_on_no_network_says_so(probe):
    probe.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")
    assert "Could not find this computer's network address" in phone.invitation("0.0.0.0", 8452)


def test_the_version_is_that_of_the_package(monkeypatch):
    monkeypatch.setattr(metadata, "version", {"solitaire": "1.2.3"}.get)
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.stdout) == (0, "solitaire 1.2.3\n")


def test_the_package_runs_as_a_module():
    usage = subprocess.check_output([sys.executable, "-m", "solitaire", "--help"])
    assert b"export" in usage
