import os

import psutil
import pytest
from playwright.sync_api import expect

from fracas.table.table import Table
from fracas.web.server.settings import NAME
from tests.web.kit import PHONE, Served


@pytest.fixture
def nursery():
    """These are about starting and stopping, so each server starts from nothing."""


def listening(served):
    sockets = psutil.Process(served.process.pid).net_connections()
    return [tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN]


def play(served, *lines):
    """As a terminal would, on the same save."""
    with Table.open(served.folder / "novus-ambush.fracas") as table:
        for line in lines:
            table.do(line)


def test_it_listens_on_loopback_until_phones_may_join_and_again_after_a_restart(served):
    page = served.open(f"{served.gm}/phones")
    assert listening(served) == [("127.0.0.1", served.port)]
    page.get_by_role("button", name="Let phones join").click()
    expect(page.get_by_text("turn off its mobile data")).to_be_visible()
    assert listening(served) == [("0.0.0.0", served.port)]
    expect(served.open(served.gm).get_by_text("Your encounters")).to_be_visible()
    served.restart()
    assert listening(served) == [("127.0.0.1", served.port)]


def test_the_gms_link_is_printed_first_and_lan_lets_phones_join_from_the_start(serve):
    served = serve("--lan")
    assert served.output.splitlines()[0] == served.gm
    assert listening(served) == [("0.0.0.0", served.port)]


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C can't be sent to one process.")
def test_ctrl_c_ends_it_quietly_with_every_process(serve, tmp_path):
    served = serve("novus-ambush")
    expect(served.open(f"{served.gm}/fight").get_by_text("Brannoc").first).to_be_visible()
    children, said = psutil.Process(served.process.pid).children(recursive=True), served.output
    assert (served.stop(), served.output) == (0, said)
    _, left = psutil.wait_procs(children, timeout=10)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
    assert sorted(each.name for each in tmp_path.iterdir()) == ["served", "served.log"]
    assert sorted(each.name for each in served.folder.iterdir()) == [NAME, "novus-ambush.fracas"]


@pytest.mark.one_build
@pytest.mark.skipif(os.name == "nt", reason="The stand-in for a browser is a shell command.")
def test_the_browser_program_gets_a_link_that_works_once(serve, tmp_path, monkeypatch):
    given = tmp_path / "given"
    monkeypatch.setenv("BROWSER", f"sh -c 'echo $0 > {given}.new; mv {given}.new {given}' %s")
    monkeypatch.setattr(Served, "options", ())
    served = serve("novus-duel")
    page = served.open()
    for _ in range(200):
        page.wait_for_timeout(50 * (not given.exists()))
    link = given.read_text().strip()
    assert served.access.gm not in link
    page.goto(link)
    assert page.url == f"{served.gm}/fight"
    assert page.request.get(link).status == 403


def test_the_same_command_resumes_the_fight_and_a_phone_catches_up_by_itself(serve):
    served = serve("novus-ambush")
    phone = served.open(served.seat("Brannoc"), PHONE)
    served.stop(kill=True)
    play(served, "condition Brannoc moonstruck")
    served.start()
    expect(phone.get_by_text("moonstruck").first).to_be_visible()
    assert [each.name for each in served.folder.glob("*.fracas")] == ["novus-ambush.fracas"]
