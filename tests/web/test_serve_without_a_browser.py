"""A real `fracas table`, spoken to as a page would. These run under Wine, which has no browser."""

import asyncio
import socket
import struct
import sys
from contextlib import closing, contextmanager
from urllib.request import ProxyHandler, build_opener

import aiohttp
import pytest

from fracas.table.table import Table
from tests.table.kit import Play
from tests.web.kit import Served

RESET_ON_CLOSING = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


@contextmanager
def table_on_any_port(folder, *arguments):
    with closing(Served(folder, *arguments)) as served:
        served.port = None
        yield served.start()
    served.check()


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with table_on_any_port(tmp_path_factory.mktemp("first") / "served", "novus-duel") as served:
        yield served


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=20) as response:
        return response.read().decode()


async def type_in(table, line):
    async with aiohttp.ClientSession() as browser:
        tab = await browser.ws_connect(f"{table.gm}/fight/socket")
        state = (await tab.receive_json(timeout=20))["state"]
        request = {"kind": "line", "line": line} | {k: state[k] for k in ("fight", "revision")}
        await tab.send_json({"number": 1, "request": request})
        while not (replies := (await tab.receive_json(timeout=20))["replies"]):
            pass
        await tab.close()
        return replies[0][1]


def test_the_link_that_is_printed_opens_the_gms_page(table):
    link = table.output.splitlines()[0]
    assert link == f"{table.gm}/fight"
    assert 'data-viewer="gm"' in fetch(link)


def test_a_command_is_played_and_saved(table):
    with Table.open(table.folder / "novus-duel.fracas") as saved:
        before = saved.view()["combatants"][0]
        assert "error" not in asyncio.run(type_in(table, f"damage {before['name']} 3"))
        assert Play(saved)[before["name"]]["health"] == before["health"] - 3


def test_it_keeps_listening_after_connections_are_reset_as_by_a_phone_that_sleeps(table):
    def reset(said):
        with socket.create_connection(("127.0.0.1", table.port), timeout=20) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSING)
            phone.sendall(said)

    for said in [b"", b"GET /static/theme.css HTTP/1.1\r\nHost: table\r\n\r\n"] * 20:
        reset(said)
    assert "Your encounters" in fetch(table.gm)
    table.check()


def test_a_second_table_takes_a_later_port_even_if_it_lets_phones_join(table, tmp_path):
    with table_on_any_port(tmp_path / "second", "--lan") as second:
        assert second.port > table.port
        for each in table, second:
            assert "Your encounters" in fetch(each.gm)
