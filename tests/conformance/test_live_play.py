"""Random commands, legal and not, mixed with undo, redo and reopening. Every game takes part."""

import json
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import fracas
from fracas.core.live.actions import Kind
from fracas.table.commands.catalog import actions
from fracas.table.table import Table
from tests.conformance.encounters import GUEST, SHEETS, random_encounter
from tests.table.kit import Play

WORDS = ["dazed", "prone", "bleeding", "stunned", "health", "hits", "all", "defense", "x"]
WORDS += ["asleep", "hidden", "held", "unconscious", "current_fort", "vit", "medium", "-2", "+3"]
PHRASES = [
    "3",
    "40",
    "2d6",
    "con save",
    "red",
    "blue A",
    "new green",
    "-1",
    "none",
    "8^4",
    "30/9 mental",
    "muscle",
    "20-80",
]
ENDINGS = ["", "", "", "", " dice real", " dice 9 9", " total 45", " total -25", " x"]
ENDINGS += [" dice book", " dice 29 1 30", " dice 30 3 30", " total 0", " total 99"]
ANSWERS = ["1", "2", "3", "5", "10", "roll", "back", "done", "damage red A 9", "check dex"]
ANSWERS += ["pass", "fail", "fumble", "20 critical", "check hard", "stall red A", "escape"]


def random_line(rng, play):
    """Made from the commands' own descriptions, so a new command is tried with no change here."""
    with play.table.saved.reading():
        work = play.table.saved.working_copy()
    known = actions(work.live)
    action = known[rng.choice([*known, *["attack", "next", "auto"] * 5])]
    names = [each.name for each in work.fight.combatants]
    words = ["force"] * (rng.random() < 0.25) + ["as", rng.choice(names)] * (rng.random() < 0.05)
    words.append(action.name)
    for slot in action.slots:
        if (slot.optional or slot.keyword) and rng.random() < 0.7:
            continue
        values = {
            Kind.COMBATANT: names,
            Kind.COMBATANTS: [*names, *names, "red", "all"],
            Kind.CHOICE: slot.choices(work.fight.acting) or ["x"],
            Kind.NUMBER: ["1", "2", "30", "-4"],
            Kind.SQUARE: [f"{rng.randrange(13)} {rng.randrange(8)}"],
            Kind.WORD: WORDS,
            Kind.FLAG: [""],
        }
        words += [slot.keyword, rng.choice(values.get(slot.kind, PHRASES))]
    return " ".join(filter(None, words)) + rng.choice(ENDINGS)


class LivePlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.play = None

    @initialize(
        game=st.sampled_from(list(SHEETS)), seed=st.integers(0, 200), started=st.integers(0, 4)
    )
    def sit_down(self, game, seed, started):
        encounter = fracas.load(random_encounter(game, seed))
        path = Path(self.folder.name) / "a.fracas"
        self.play = Play(Table.create(encounter, path, seed, started=bool(started)))
        # After each step, the undone ones too.
        self.states = [None if self.play.question else self.play.state()]
        self.head = 0

    def teardown(self):
        if self.play:
            self.play.table.close()
        self.folder.cleanup()

    def give(self, line):
        before = self.play.state()
        try:
            self.play(line)
        except fracas.FracasError:
            assert self.play.state() == before, line
            return
        # A command can finish a waiting one too, and so make two steps at once.
        head = self.play.table.saved.cursor.head
        del self.states[self.head + 1 :]
        self.states += [None] * (head - self.head)
        self.head = head
        # Undoing a step that made a question moot brings the question back.
        for draft in self.play.table.saved.cursor.dropped:
            self.states[draft.dropped_at - 1] = None
        if not self.play.question:
            self.states[head] = self.play.state()

    @rule(rng=st.randoms(use_true_random=True))
    def commands(self, rng):
        for _ in range(6):
            if self.play.question and rng.random() < 0.8:
                self.give(rng.choice([*ANSWERS, *self.play.question["options"]]))
            else:
                self.give("reroll" if rng.random() < 0.05 else random_line(rng, self.play))

    @rule(
        command=st.sampled_from(["attack", "damage", "set red A", "add"]), text=st.text(max_size=20)
    )
    def nonsense(self, command, text):
        self.give(f"{command} {text}")

    @precondition(lambda self: self.play.question)
    @rule()
    def cancel(self):
        self.give("cancel")

    def move_to(self, head, line):
        self.play(line)
        self.head = head
        assert self.states[head] in (None, self.play.state())

    @precondition(lambda self: self.head > 0 and not self.play.question)
    @rule()
    def undo_restores_exactly(self):
        self.move_to(self.head - 1, "undo")

    @precondition(lambda self: self.head + 1 < len(self.states) and not self.play.question)
    @rule()
    def redo_restores_exactly(self):
        self.move_to(self.head + 1, "redo")

    @rule()
    def a_reopened_save_equals_the_live_one(self):
        old = self.play
        self.play = Play(Table.open(old.table.path))
        assert self.play.table.resume().lines == []
        assert (self.play.state(), self.play.table.view()) == (old.state(), old.table.view())
        old.table.close()

    @invariant()
    def the_state_is_sound(self):
        saved = self.play.state()[0]
        with self.play.table.saved.reading():
            work = self.play.table.saved.working_copy()
        fight = work.fight
        assert json.loads(json.dumps(work.state())) == saved
        assert sorted(saved["order"]) == list(range(len(fight.combatants)))
        if work.started and not fight.over:
            assert fight.order[fight.turn] is fight.acting
        if fight.board:
            squares = [each.at for each in fight.combatants if each.up]
            assert len(set(squares)) == len(squares)

    @invariant()
    def a_player_gets_no_secret_name(self):
        everyone = self.play.state()[0]["combatants"]
        seen = json.dumps(self.play.table.view("red A"))
        for each in everyone:
            is_secret = each["seat"]["hidden"] or each["seat"]["disguise"]
            is_a_disguise = any(other["seat"]["disguise"] == each["name"] for other in everyone)
            if is_secret and each["side"] != everyone[0]["side"] and not is_a_disguise:
                own_sheets = f"summons {each['name']}"
                assert f'{each["name"]}"' not in seen.replace(own_sheets, "")
                assert f"{each['name']} attacks" not in seen


# The long run is made once, on the build that also checks types as it goes.
EXAMPLES = (30 if fracas.COMPILED or GUEST else 8) * len(SHEETS)

TestLivePlay = LivePlay.TestCase
TestLivePlay.settings = settings(
    max_examples=EXAMPLES, stateful_step_count=25, suppress_health_check=list(HealthCheck)
)
