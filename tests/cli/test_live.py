import json
import os
import re
import select
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

RECORDED = Path(__file__).parent / "recorded"


@pytest.fixture
def shown(command):
    return lambda *options: json.loads(command("show", "a.fracas", "--json", *options)[1])


def healths(view):
    return {each["name"]: each["health"] for each in view["combatants"]}


DUEL = "novus-duel", "--save", "a.fracas", "--seed", 1  # The Orc goes first.


@pytest.mark.parametrize(
    ("name", "winner", "left"),
    [
        # With book dice throughout. Hild's Parting Shot leaves no one standing.
        ("toad-duel", None, {"Hild": 24 - 5 - 9 - 9 - 9, "Troll": 36 - 5 * 8}),
        (
            "toad-crypt",
            "party",
            {"Hild": 24 - 1, "Skeleton 2": 14 - 6 - 8, "Barrow wight": 30 - 12},
        ),
        # With typed dice, a Free Will, and loot that the GM changes.
        ("pow-duel", "party", {"Kael": 30 - 8 - 3, "Werewolf": 0}),
    ],
)
def test_a_recorded_fight_goes_as_it_did(script, command, name, winner, left):
    transcript = (RECORDED / f"{name}.txt").read_text(encoding="utf-8")
    typed = "\n".join(line[2:] for line in transcript.splitlines() if line.startswith("> "))
    assert script(typed, name, "--brief", "--seed", 2) == (0, transcript, "")
    view = json.loads(command("show", f"{name}.fracas", "--json")[1])
    assert (view["over"], view["winner"], healths(view) | left) == (True, winner, healths(view))


def test_a_script_starts_with_initiative_rolled(script, shown):
    script("", *DUEL)
    view = shown()
    assert (view["round"], view["turn"]) == (1, view["combatants"][0]["name"])
    assert {"name", "side", "health", "state"} <= set(view["combatants"][0])
    assert "rolls initiative" in view["log"][0]
    assert healths(shown("--as", "orc")) == {"Orc": 65, "Ogre": "unhurt"}


@pytest.mark.parametrize(
    ("then", "lost"),
    [("", 22), ("next", 22), ("answer strong", 22 + 2), ("cancel", 0), ("undo", 0)],
)
def test_a_question_that_the_next_line_leaves_goes_to_the_tactics(script, shown, then, lost):
    assert script(f"attack Ogre dice 7 7\n{then}", *DUEL)[0] == 0
    assert (healths(shown())["Ogre"], shown()["question"]) == (84 - lost, None)


def test_a_line_that_fails_stops_the_script_and_keeps_the_lines_before(script, shown):
    code, _, err = script("# Ouch.\ndamage Ogre 4\n\nstand\ndamage Ogre 4", *DUEL)
    assert (code, err) == (2, "line 4: Orc isn't prone. The GM can `force` it.\n")
    assert healths(shown())["Ogre"] == 80


def test_a_save_resumes_in_the_middle_of_a_question(script, shown):
    script("attack Ogre dice 7 7\nanswer nonsense", *DUEL)
    assert "Which boon?" in script("", "a.fracas")[1]
    script("strong", "a.fracas")
    assert healths(shown())["Ogre"] == 84 - 24


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_is_read_however_it_was_saved(script, shown, encoding):
    script("note Zoë\r\nnote Done\r\n".encode(encoding), *DUEL)
    assert shown()["log"][-2:] == ["Zoë", "Done"]


def test_a_save_goes_beside_its_encounter_under_a_free_name(script, command):
    command("examples", "novus-duel", "camp")
    for _ in range(2):
        script("", "camp/novus-duel.toml")
    assert sorted(each.name for each in Path("camp").glob("*.fracas")) == [
        "novus-duel-2.fracas",
        "novus-duel.fracas",
    ]


def test_the_status_table_follows_each_step(script):
    out = script("damage Ogre 4\nnext", *DUEL)[1]
    assert (out.count("80/84"), out.count("Ogre's turn\n")) == (2, 1)


def test_the_party_goes_on_to_the_next_fight(script, shown):
    script("damage Odo 9", "novus-ambush", "--save", "first.fracas")
    script("", "novus-goblins", "--party", "first.fracas", "--save", "a.fracas")
    assert healths(shown())["Odo"] == 59 - 9


@pytest.mark.one_build
def test_a_windows_1252_console_can_play():
    done = subprocess.run(
        [sys.executable, "-m", "fracas", "play", "novus-duel"],
        input=b"help\nsheet\nauto fight\nlog",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert (done.returncode, done.stderr, b" -> " in done.stdout) == (0, b"", True)


@pytest.mark.one_build
@pytest.mark.skipif(sys.platform == "win32", reason="Needs a pseudo-terminal.")
def test_a_person_gets_completion_history_and_another_try(shown):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "fracas", "play", *map(str, DUEL)]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}

    def after(keys, expected):
        """Types, and then waits for that text and for the next prompt."""
        os.write(ours, keys)
        screen, deadline = b"", time.monotonic() + 30
        while not re.search(re.escape(expected) + rb".*\x1b\[\?2004h.*>", screen, re.S):
            assert time.monotonic() < deadline, screen
            if select.select([ours], [], [], 0.1)[0]:
                screen += os.read(ours, 10_000)
        time.sleep(0.5)  # History and completions load in the background.

    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as process:
        try:
            after(b"", b"setting up")
            after(b"nxet\r", b"Did you mean")
            os.write(ours, b"damage Og\t")
            time.sleep(1)
            after(b" 4\r", b"80/84")
            after(b"\x1b[A\r", b"76/84")
            os.write(ours, b"\x04")
            assert process.wait(timeout=30) == 0
        finally:
            process.kill()
    os.close(ours)
    os.close(theirs)
    assert "4 damage" in shown()["log"][-1]


def test_a_players_view_in_words_has_their_sheet_and_not_the_enemys(script, command):
    script("", *DUEL)
    out = command("show", "a.fracas", "--as", "orc")[1]
    assert ("Long Bow" in out, "unhurt" in out, "Large Club" in out) == (True, True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="It reads the commands as a POSIX shell does.")
@pytest.mark.parametrize("save", ["Kael's $HOME (2).fracas", "-a.fracas", "~a.fracas"])
def test_the_commands_that_resume_a_fight_can_be_pasted(script, save):
    started = script("note Hello", "novus-duel", f"--save={save}")[1]
    refused = script("", "novus-duel", f"--save={save}")[2]
    for said in started, refused:
        _, _, file = shlex.split(said.split("`")[1])
        assert "Hello" in script("log", file)[1]
