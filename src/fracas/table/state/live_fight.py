"""Where a fight stands among its steps, and the commands that are waiting on a question."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fracas.core.combat.encounter import Encounter
from fracas.core.dice.generator import Generator
from fracas.core.events.events import Event
from fracas.core.live.play import Data
from fracas.table.commands.turns import start
from fracas.table.state.drafts import Draft, Prompt
from fracas.table.state.fight_setup import Ground, describe
from fracas.table.state.live_source import LiveSource
from fracas.table.state.snapshot import opening_state
from fracas.table.state.working_copy import Stage
from fracas.table.storage.save import Save

DRAFTS = ("drafts", "undone", "dropped")


@dataclass
class Cursor:
    head: int = 0  # The latest step that isn't undone.
    revision: int = 0  # Counts every change, so that an outdated window can be told.
    draws: int = 0  # Counts the streams of dice used. Undo leaves it, so new dice are fresh.
    drafts: list[Draft] = field(default_factory=list)  # The last one's question is the open one.
    undone: list[Draft] = field(default_factory=list)  # Drafts that `redo` can bring back.
    dropped: list[Draft] = field(default_factory=list)  # Drafts that `undo` can.

    @property
    def latest_is_a_draft(self) -> bool:
        """Whether the open question's command was given after the latest step."""
        return bool(self.drafts) and self.drafts[-1].since >= self.head

    @property
    def prompt(self) -> Prompt | None:
        return self.drafts[-1].prompt if self.drafts else None

    @classmethod
    def read(cls, data: Data) -> "Cursor":
        drafts: Data = {key: [Draft.read(each) for each in data.get(key, ())] for key in DRAFTS}
        return cls(**data | drafts)


class Journal:
    """Nothing is remembered between transactions, so any number of them can share a save."""

    def __init__(self, save: Save) -> None:
        self.save = save
        self.cursor = Cursor()
        try:
            with self.reading():
                self.ground = Ground(save.fact("ground"), lambda key: save.fact(f"sheet {key}"))
                self.stage()
        except BaseException as error:
            save.close()
            if isinstance(error, LookupError | TypeError):
                raise save.damaged() from None
            raise

    @classmethod
    def create(cls, encounter: Encounter, path: Path, seed: int, started: bool) -> "Journal":
        """`started` rolls initiative as a part of step 0, which can't be undone."""
        stage = opening_stage(encounter, seed)
        if started:
            start(stage)
        facts = {f"sheet {key}": sheet for key, sheet in stage.ground.unsaved.items()}
        facts |= {"ground": describe(encounter, seed), "cursor": asdict(Cursor())}
        return cls(
            Save.create(path, facts, command_of(stage.source.draft, stage, 0), stage.state())
        )

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self.save.transaction(write=False):
            self.cursor = Cursor.read(self.save.fact("cursor"))
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.save.transaction(write=True):
            self.cursor = Cursor.read(self.save.fact("cursor"))
            self.ground.unsaved.clear()
            yield
            self.cursor.revision += 1
            self.save.set_fact("cursor", asdict(self.cursor))

    def stage(self, draft: Draft | None = None, unattended: bool = False) -> Stage:
        """A copy of the present state. One for a draft has the fight's next stream of dice."""
        number = self.cursor.head if draft is None or draft.base is None else draft.base
        if draft is not None:
            self.cursor.draws += 1
        dice = Generator(self.ground.seed, self.cursor.draws)
        source = LiveSource(draft or Draft("", 0, []), dice, self.ground.live, unattended)
        return Stage(self.ground, self.save.state(number), source)

    def add_step(self, draft: Draft, stage: Stage) -> None:
        for key, sheet in self.ground.unsaved.items():
            self.save.set_fact(f"sheet {key}", sheet)
        base = self.cursor.head if draft.base is None else draft.base
        self.cursor.head += 1
        self.cursor.undone.clear()
        self.save.put_step(self.cursor.head, command_of(draft, stage, base), stage.state())

    def log(self) -> Iterator[tuple[Event, list[str]]]:
        """Every event so far, each with the names of those who were hidden when it happened."""
        for command in self.save.commands(self.cursor.head):
            for event in command["events"]:
                yield self.ground.codec.decode(event), command["hidden"]
        for draft in self.cursor.drafts:
            for event in draft.events:
                yield self.ground.codec.decode(event), []


def opening_stage(encounter: Encounter, seed: int) -> Stage:
    nothing_saved: dict[str, Data] = {}
    ground = Ground(describe(encounter, seed), nothing_saved.__getitem__)
    source = LiveSource(Draft("", 0, []), Generator(seed), ground.live, unattended=True)
    return Stage(ground, opening_state(ground, encounter), source)


def command_of(draft: Draft, stage: Stage, base: int) -> Data:
    return {
        "text": draft.text,
        "base": base,
        "answers": draft.answers[: stage.source.used],
        "events": stage.ground.codec.encode(stage.recorder.events),
        "hidden": [each.name for each in stage.fight.combatants if stage.is_hidden(each)],
    }
