"""A fight of each game, from an empty form to its end, at one table with the same phones."""

import pytest
from playwright.sync_api import expect

from fracas import load
from tests.web.builder.kit import build_encounter
from tests.web.fight.kit import Screen, answer_all, in_step, play_a_turn
from tests.web.kit import PHONE, fits, visit

MOST_TURNS = 60


def improvise(gm, players):
    """The first player to get a turn tries something, and the GM makes it wound Grub."""
    while not (player := next((e for e in players if e.button("End turn").count()), None)):
        gm.press(gm.button("End turn"))
        answer_all(gm, players, gm)
    player.button("Improvise").click()
    player.form.get_by_label("What do you try?").fill("to kick the brazier over")
    player.press(player.button("Do it"))
    in_step(player, gm)
    expect(player.root).to_contain_text("Waiting for the GM")
    gm.press(gm.button("Allow"))
    gm.row("Grub").locator(".fight-name").click()
    gm.button("Damage").click()
    gm.form.get_by_label("Amount").fill("1")
    gm.press(gm.button("Do it"))
    answer_all(gm, players, gm)


@pytest.fixture(scope="module")
def evening(serve_once):
    """The server, the GM's screen and the players'."""
    served = serve_once()
    players = [Screen(served.open(served.seat(name), size=PHONE)) for name in ("Ada", "Bram")]
    return served, Screen(served.open()), players


def lose_power(served, gm, players):
    before = gm.log.inner_text()
    served.stop(kill=True)
    for each in gm, *players:
        each.page.evaluate("window.isFromBefore = true")
        expect(each.root).to_contain_text("Cut off")
    served.start()
    for each in gm, *players:  # No one has to reload.
        expect(each.root).not_to_contain_text("Cut off")
        assert each.page.evaluate("window.isFromBefore")
    expect(gm.log).to_have_text(before, use_inner_text=True)
    expect(gm.root).to_contain_text("Phones are shut out")
    gm.button("Let phones join").click()
    expect(gm.root).not_to_contain_text("Phones are shut out")
    in_step(gm, *players)


# Every command begins from the save, so one restart shows as much as one in each game.
@pytest.mark.parametrize(("game", "restarts"), [("novus", True), ("toad", False), ("pow", False)])
def test_a_fight_is_built_played_undone_and_won(evening, game, restarts):
    served, gm, players = evening
    before = set(served.folder.glob("*.toml"))
    visit(gm.page, served.gm)
    build_encounter(gm.page, game)
    [file] = set(served.folder.glob("*.toml")) - before
    assert file.name.startswith("grub-s-cellar")
    built = load(file)
    assert [(each.name, each.side, each.player) for each in built.combatants] == [
        ("Ada", "party", True),
        ("Bram", "party", True),
        ("Grub", "foes", False),
    ]
    assert (built.game, built.find("Ada").full_health) == (game, 200)
    gm.press(gm.button("Begin"))
    answer_all(gm, players, gm)

    health = gm.row("Grub").locator(".fight-health")
    whole = health.inner_text()
    improvise(gm, players)
    expect(health).not_to_have_text(whole)
    for each in players:
        expect(each.log).to_contain_text("tries: to kick the brazier over")
    gm.press(gm.button("Undo"))
    expect(health).to_have_text(whole)
    for each in players:
        expect(each.log).not_to_contain_text("brazier")

    if restarts:
        lose_power(served, gm, players)

    foes = gm.page.locator(".fight-name[title$='of foes']").all_inner_texts()
    for _ in range(MOST_TURNS):
        if "is over" in gm.now.inner_text():
            break
        play_a_turn(gm, players, foes)
    for each in gm, *players:
        expect(each.now).to_have_text("The fight is over: party won.")
        assert fits(each.page)
    served.check()
