import errno
import socket
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from fracas.core.errors import InputError
from fracas.web.server import network as module
from fracas.web.server.network import EVERYWHERE, LOOPBACK, Network, addresses, listen


@pytest.fixture
def taken():
    with listen(LOOPBACK, 0) as holder:
        yield holder.getsockname()[1]


def test_when_the_usual_port_is_in_use_a_later_one_is_taken(taken):
    network = Network(None, lan=False, usual=taken)
    with network.socket:
        assert network.socket.getsockname() == (LOOPBACK, network.port)
        assert network.port > taken


@pytest.mark.parametrize("lan", [True, False])
@pytest.mark.parametrize("everywhere", [EVERYWHERE, "127.0.0.2"])
def test_a_table_for_phones_and_one_without_never_share_a_port(monkeypatch, everywhere, lan):
    """With 127.0.0.2 for every address, Linux lets them share one as Windows and macOS do."""
    if sys.platform == "darwin" and everywhere != EVERYWHERE:
        pytest.skip("macOS has only one loopback address.")
    monkeypatch.setattr(module, "EVERYWHERE", everywhere)
    with listen(LOOPBACK if lan else everywhere, 0) as first:
        taken = first.getsockname()[1]
        second = Network(None, lan, usual=taken)
        with second.socket:
            assert second.port > taken


def test_a_port_that_was_asked_for_and_is_in_use_is_an_error(taken):
    with pytest.raises(InputError, match=rf"Port {taken} is in use.*Choose another --port"):
        Network(taken, lan=False)


def test_the_command_says_so_and_leaves_nothing_behind(taken, command, tmp_path):
    code, out, error = command("table", "--folder", "new", "--port", taken, "--no-browser")
    assert (code, out) == (2, "")
    assert f"Port {taken} is in use" in error
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("code", [errno.ECONNRESET, errno.ENOTCONN, errno.EMFILE])
def test_only_a_connection_that_has_gone_already_is_passed_over(monkeypatch, code):
    def fail(_):
        raise OSError(code, "")

    monkeypatch.setattr(socket.socket, "accept", fail)
    with listen(LOOPBACK, 0) as listener, pytest.raises(OSError) as caught:  # noqa: PT011
        listener.accept()
    assert (caught.type is ConnectionAbortedError) == (code != errno.EMFILE)


def test_a_connection_past_the_limit_is_turned_away_until_another_closes(monkeypatch):
    def connect():
        with socket.create_connection(listener.getsockname()):
            return listener.accept()[0]

    monkeypatch.setattr(module, "MOST_CONNECTIONS", 1)
    with listen(LOOPBACK, 0) as listener:
        with connect() as first, pytest.raises(ConnectionAbortedError):
            connect()
        with connect() as second:
            assert (first.fileno(), second.getsockname()) == (-1, listener.getsockname())


def test_the_home_networks_address_comes_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth0": "10.0.0.7",
        "eth1": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert addresses() == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
