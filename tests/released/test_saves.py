"""Saves of every format open whole. Never remake `saves/`: it stands for users' disks.

`GAME-1` and `GAME-2` are examples in mid-fight, in those formats, and `GAME-3` has abilities, a
wave and a goal. The next two are 0.1.0's, with
hidden and disguised foes, and beside each is that release's `show --json` of it: `GAME-question`
has an open question, and `GAME-redo` two steps to redo.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

SAVES = Path(__file__).parent / "saves"
GAMES = "novus", "toad", "pow"
HIDDEN = "Guard", "Up", "Orc"
ANSWERS = {"novus": "Strong Attack", "toad": "parry", "pow": "gain"}


class OldSave:
    """A copy of a kept save, reached only through the command line."""

    def __init__(self, name, script, command):
        self.script, self.command = script, command
        self.then = json.loads((SAVES / f"{name}.json").read_text(encoding="utf-8"))
        shutil.copy(SAVES / f"{name}.fracas", "old.fracas")

    def play(self, *lines):
        assert self.script("\n".join(lines), "old.fracas", "--brief")[::2] == (0, "")
        return self.view()

    def view(self, *options):
        code, out, err = self.command("show", "old.fracas", "--json", *options)
        assert (code, err) == (0, "")
        return json.loads(out)


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def example(game, script, command):
    return OldSave(f"{game}-1", script, command)


@pytest.fixture(params=["question", "redo"])
def secrets(request, game, script, command):
    return OldSave(f"{game}-{request.param}", script, command)


def rows(view, keys=("name", "side", "health", "state", "conditions")):
    return [{key: each[key] for key in keys} for each in view["combatants"]]


def health(view, name):
    (found,) = (each["health"] for each in view["combatants"] if each["name"] == name)
    return found


def secret_names_in(view):
    text = json.dumps(view, ensure_ascii=False).replace("Quick Guard", "")  # A boon of Novus.
    return {name for name in (*HIDDEN, "Werewolf") if re.search(rf"(?:\b|\\n){name}\b", text)}


def test_an_example_opens_whole(example):
    reworded = re.sub(
        r"turn × (\d+)", r"next \1 turns", json.dumps(example.then, ensure_ascii=False)
    )
    then, now = json.loads(reworded), example.view()
    assert rows(now, then["combatants"][0]) == then["combatants"]
    assert (now["round"], now["turn"]) == (then["round"], then["turn"])
    assert (len(now["log"]), now["question"]["key"]) == (then["lines"], then["question"])
    assert then["secret"] in json.dumps(now)
    assert then["secret"] not in json.dumps(example.view("--as", then["viewer"]))


def test_an_example_plays_to_the_end_and_every_step_can_be_undone_and_redone(example):
    lines = example.then["answer"], "dice all program", "auto fight"
    ended, steps = example.play(*lines), example.then["steps"] + len(lines)
    begun = example.play(*["undo"] * steps)
    assert (ended["over"], begun["round"], begun["turn"]) == (True, 0, None)
    assert rows(example.play(*["redo"] * steps)) == rows(ended)


def test_a_fight_with_secrets_opens_whole(secrets):
    then, now = secrets.then, secrets.view()
    assert rows(now) == rows(then)
    for key in "round", "turn", "over", "log":
        assert now[key] == then[key]
    for key in "key", "who":
        assert (now["question"] or {}).get(key) == (then["question"] or {}).get(key)


@pytest.mark.parametrize("secrets", ["question"], indirect=True)
def test_the_open_question_can_be_answered_and_play_goes_on(secrets, game):
    answered = secrets.play(f"answer {ANSWERS[game]}")
    told = answered["log"][len(secrets.then["log"]) :]
    assert answered["question"] is None
    assert {"novus": "Strong Attack", "toad": "parr", "pow": "Luck"}[game] in " ".join(told)
    assert secrets.play("auto fight")["over"]


@pytest.mark.parametrize("secrets", ["redo"], indirect=True)
def test_the_steps_that_were_undone_can_be_redone(secrets):
    redone = secrets.play("redo", "redo")
    assert health(redone, "Werewolf") == health(secrets.then, "Werewolf") - 3
    assert redone["log"][-1] == "The bell stops."


def test_no_secret_name_reaches_a_player_until_it_is_revealed(secrets, game):
    party = [each["name"] for each in secrets.then["combatants"] if each["side"] == "party"]
    assert len(party) == 4
    for name in party:
        view = secrets.view("--as", name)
        assert secret_names_in(view) == set()
        assert {each["name"] for each in view["combatants"]} == {*party, "Shepherd"}
        assert "A bell rings." in view["log"]

    secrets.play(f"answer {ANSWERS[game]}" if secrets.then["question"] else "redo")
    assert secret_names_in(secrets.view("--as", party[0])) == set()

    secrets.play("reveal enemies")
    view = secrets.view("--as", party[0])
    assert secret_names_in(view) == {*HIDDEN, "Werewolf"}
    assert "The Werewolf sniffs the air." in view["log"]
    assert "has the key" not in json.dumps(view)


@pytest.mark.parametrize("format", [2, 3])
def test_a_save_of_a_later_format_opens_whole_and_plays_on(game, format, script, command):
    save = OldSave(f"{game}-{format}", script, command)
    then, now = save.then, save.view()
    assert rows(now) == then["combatants"]
    assert (now["round"], now["turn"]) == (then["round"], then["turn"])
    assert save.play("redo")["log"][-1] == "The bell stops."
    assert save.play("auto")["turn"] != then["turn"]


def test_a_save_of_format_3_keeps_its_abilities_its_wave_and_its_goal(game, script, command):
    save = OldSave(f"{game}-3", script, command)
    assert save.view()["log"] == save.then["log"]
    assert "Ghoul" not in json.dumps(save.view("--as", save.then["combatants"][0]["name"]))
    told = "\n".join(save.play("auto fight")["log"][len(save.then["log"]) :])
    assert told.index("Round 3") < told.index("Ghoul arrives") < told.index("Dawn")
    assert ("Whelp 2 attacks" in told, "Troll uses Spew" in told) == (True, False)
