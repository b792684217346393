"""Several screens on one fight: those that are out of date, asleep, or overstep."""

import pytest
from playwright.sync_api import expect

from fracas.table.table import Table
from tests.web.fight.kit import Screen, in_step, seated


@pytest.fixture(scope="module")
def server(serve_once):
    return serve_once("novus-duel")


@pytest.fixture
def served(server):
    """The duel, which is taken back to its beginning afterward."""
    yield server
    with Table.open(server.folder / "novus-duel.fracas") as table:
        while table.saved.cursor.head:
            table.do("undo")
    server.clear()


def begin(gm):
    gm.type("initiative Orc 99", "initiative Ogre 1", "start")


def test_a_button_pressed_twice_quickly_acts_once(served):
    (gm,) = seated(served)
    begin(gm)
    before = gm.revision
    gm.button("End turn").dblclick(delay=60)
    gm.reaches(before + 1)
    gm.type("note done")
    assert gm.revision == before + 2
    expect(gm.now).to_have_text("Round 1 · Ogre's turn")

    # Two taps, which a phone doesn't count as a double click.
    gm.page.wait_for_timeout(400)
    gm.button("End turn").evaluate("it => { it.click(); setTimeout(() => it.click(), 100) }")
    expect(gm.error).to_contain_text("moved on")
    expect(gm.now).to_have_text("Round 2 · Orc's turn")


def test_a_tab_that_is_out_of_date_is_refused_and_catches_up(served):
    (gm,) = seated(served)
    begin(gm)
    stale, held = served.open(), []

    def delay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda m: held.append((socket, m)) if held else socket.send(m))

    stale.route_web_socket("**/socket", delay)
    stale.goto(f"{served.gm}/fight")
    other = Screen(stale)
    in_step(gm, other)
    held.append(None)
    gm.press(gm.button("End turn"))
    expect(other.now).to_have_text("Round 1 · Orc's turn")
    other.button("End turn").click()
    stale.wait_for_timeout(300)
    for socket, message in held[1:]:
        socket.send(message)
    held.clear()
    expect(other.error).to_contain_text("moved on in another window")
    for each in gm, other:
        expect(each.now).to_have_text("Round 1 · Ogre's turn")


def test_two_tabs_and_a_terminal_lose_no_step(served):
    (one,), (two,) = seated(served), seated(served)
    one.type("damage Ogre 1")
    in_step(one, two)
    two.type("damage Ogre 2")
    with Table.open(next(served.folder.glob("*.fracas"))) as terminal:
        terminal.do("damage Ogre 4")
        expect(one.row("Ogre")).to_contain_text("77/84")
        one.type("damage Ogre 8")
        rows = {each["name"]: each for each in terminal.view()["combatants"]}
    assert rows["Ogre"]["health"] == 69
    expect(two.row("Ogre")).to_contain_text("69/84")


def test_players_see_the_right_one_active_past_a_hidden_one(served):
    gm, tamsin = seated(served, "Tamsin")
    gm.type("add novus-party:Tamsin", "initiative Ogre 99", "initiative Orc 98")
    gm.type("hide Ogre", "start", "next")
    for each in gm, tamsin:
        expect(each.page.locator(".fight-row[aria-current=true] .fight-name")).to_have_text("Orc")
    expect(tamsin.row("Ogre")).to_have_count(0)


def test_a_player_can_neither_act_for_another_nor_undo(served):
    gm, orc, ogre = seated(served, "Orc", "Ogre")
    tv = Screen(served.open(served.tv))
    begin(gm)
    in_step(gm, orc, ogre, tv)
    before = gm.revision
    assert tv.root.locator("button, input, select").count() == 0
    for each in orc, ogre, tv:
        assert each.button("Undo").count() == 0
        assert each.forge(kind="line", line="undo") == {"error": "Only the GM can do that."}
        assert "error" in each.forge(kind="form", action="dodge", values={}, actor=1)
        assert "error" in each.forge(kind="form", action="undo", values={})
        assert "error" in each.forge(kind="form", values=None)
    for each in ogre, tv:
        assert "only for your own" in each.forge(kind="form", action="next", values={})["error"]
    assert orc.forge(kind="form", action="next", values={}) == {"lines": [], "page": None}
    gm.reaches(before + 1)


def test_reinforcements_come_only_from_the_folder(served):
    sheet = 'game = "novus"\n[[combatants]]\nname = "Imp"\nhits = 5\ndefense = 10\n'
    for each in served.folder, served.folder.parent:
        (each / "imps.toml").write_text(sheet + 'attacks = [{name="Bite", bonus=1, damage=1}]')
    (gm,) = seated(served)
    expect(gm.row("Orc")).to_be_visible()
    assert "outside" in gm.forge(kind="line", line="add ../imps.toml:Imp")["error"]
    gm.type("add imps.toml:Imp")
    expect(gm.row("Imp")).to_contain_text("5/5")


@pytest.mark.one_build
def test_five_quick_clicks_on_undo_are_five_steps(served):
    (gm,) = seated(served)
    gm.type(*["damage Ogre 1"] * 7)
    gm.button("Undo").click(click_count=5)
    expect(gm.row("Ogre")).to_contain_text("82/84")
    in_step(gm)
    expect(gm.row("Ogre")).to_contain_text("82/84")
    expect(gm.error).to_have_count(0)
