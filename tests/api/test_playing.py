import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import fracas
from tests.games.novus.kit import foe, hero


def fight(*foes, **keys):
    everyone = [hero(player=True, initiative=99, **keys), *(foes or [foe()])]
    return {"game": "novus", "name": "A/B test", "combatants": everyone}


def test_it_plays_saves_and_resumes_at_the_open_question():
    with fracas.play(fight(bonus=19), save="a.fracas", seed=1) as table:
        assert "Hit by 10" in table.do("attack Foe dice 5 6").lines[0]
    with fracas.play("a.fracas") as table:
        assert table.legal() == table.view()["question"]["options"]
        table.do("none")
        assert table.view()["combatants"][1]["health"] == 100 - (10 + 10)


@pytest.mark.parametrize("example", ["novus-gatehouse", "toad-crypt", "pow-moor"])
def test_a_view_is_what_show_prints(example, command):
    with fracas.play(example, seed=1) as table:
        table.do("auto fight")
        player = next(e["name"] for e in table.view()["combatants"] if e["side"] == "party")
        views = table.view(), table.view(as_player=player)
    for view, options in zip(views, [(), ("--as", player)], strict=True):
        assert view == json.loads(command("show", f"{example}.fracas", "--json", *options)[1])


def test_every_legal_line_is_accepted_and_every_target_has_one():
    names = ["Orc", "Orc with Strike", "dice", "Orc, the Red"]
    with fracas.play(fight(*map(foe, names)), seed=1) as table:
        attacked = set()
        for line in table.legal():
            said = table.do(f"{line} dice 5 6" if line.startswith("attack") else line).lines
            attacked |= {n for n in names if f"attacks {n} with Strike: " in "".join(said)}
            table.do("undo")
        assert attacked == set(names)
        table.do("spend 5")
        assert table.legal() == ["next"]


def test_before_the_start_and_after_the_end():
    with fracas.play(fight(), setup=True) as table:
        assert table.legal() == ["start"]
        for line in "start", "damage Foe 100", "next":
            table.do(line)
        assert table.legal() == []


def test_it_raises_the_usual_errors_and_says_when_it_is_closed():
    with fracas.play(fight()) as table:
        with pytest.raises(fracas.InputError, match='Did you mean "Foe"'):
            table.do("attack Foo")
        with pytest.raises(fracas.IllegalAction, match="Hero's turn"):
            table.do("as Foe attack Hero")
    with pytest.raises(fracas.InputError, match="has been closed"):
        table.do("next")


def test_a_new_fight_never_takes_the_place_of_a_file():
    for _ in range(2):
        fracas.play(fight()).close()
    assert sorted(map(str, Path().iterdir())) == ["A-B-test-2.fracas", "A-B-test.fracas"]
    with pytest.raises(fracas.InputError, match="exists already"):
        fracas.play(fight(), save="A-B-test.fracas")


def test_a_seed_repeats():
    logs = []
    for seed in 1, 1, 2:
        with fracas.play("novus-duel", seed=seed) as table:
            table.do("auto fight")
            logs.append(table.view()["log"])
    assert logs[0] == logs[1] != logs[2]


def test_threads_take_turns():
    with fracas.play(fight()) as table, ThreadPoolExecutor(4) as pool:
        list(pool.map(table.do, ["damage Foe 1"] * 20))
        assert table.view()["combatants"][1]["health"] == 80


def test_nothing_is_legal_in_a_fight_that_the_gm_has_ended():
    with fracas.play(fight()) as table:
        table.do("end")
        assert table.legal() == []
