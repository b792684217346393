"""The one owner of a live fight's state: its save, and where it stands among its steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from fracas.core.combat.encounter import Encounter
from fracas.core.dice.generator import Generator
from fracas.core.events.records import Event
from fracas.core.live.saving import Data
from fracas.table.state.fight_setup import FightSetup, SheetRecord, picture_of, setup_of
from fracas.table.state.fog import Fogged, with_the_unseen
from fracas.table.state.live_source import LiveSource
from fracas.table.state.migration import migrated_facts
from fracas.table.state.pending_commands import Answer, Draft, Prompt
from fracas.table.state.snapshot import opening_state
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.storage.save import FORMAT, Save

DRAFTS = ("drafts", "undone", "dropped")


@dataclass
class Cursor:
    head: int = 0  # The latest step that isn't undone.
    revision: int = 0  # Counts every change, so that an outdated window can be told.
    draws: int = 0  # Counts the streams of dice used. Undo leaves it, so new dice are fresh.
    drafts: list[Draft] = field(default_factory=list)  # The last one's question is the open one.
    undone: list[Draft] = field(default_factory=list)  # Drafts that `redo` can bring back.
    dropped: list[Draft] = field(default_factory=list)  # Drafts that `undo` can.
    real_dice: dict[str, bool] = field(default_factory=dict)  # As players have set it, by name.
    overrulings: list[int] = field(default_factory=list)  # Each replaces the step before it.

    @property
    def latest_is_a_draft(self) -> bool:
        """Whether the open question's command was given after the latest step."""
        return bool(self.drafts) and self.drafts[-1].since >= self.head

    @property
    def can_redo_a_draft(self) -> bool:
        return bool(self.undone) and self.undone[-1].since == self.head

    @property
    def prompt(self) -> Prompt | None:
        return self.drafts[-1].prompt if self.drafts else None

    @classmethod
    def read(cls, data: Data) -> "Cursor":
        drafts: Data = {key: [Draft.read(each) for each in data.get(key, ())] for key in DRAFTS}
        return cls(**data | drafts)


class Step(TypedDict):
    """A finished command."""

    text: str
    command: NotRequired[Data | None]
    base: int  # The step whose state it was run on.
    answers: list[Answer]
    events: list[object]
    hidden: list[str]  # Those who were hidden at its end.
    fogged: NotRequired[Fogged]
    seen_at: NotRequired[int | None]  # As its draft had it.


class SavedFight:
    """Each transaction begins by reading the cursor, so any number of them can share a save."""

    def __init__(self, path: Path) -> None:
        self.save = save = Save(path)
        self.cursor = Cursor()
        self.looked_at: tuple[tuple[int, int], WorkingCopy] | None = None
        try:
            with self.reading():
                self.migrated = migrated_facts(save)
                self.setup = FightSetup(self.fact("ground"), lambda key: self.fact(f"sheet {key}"))
                self.working_copy()
        except BaseException as error:
            save.close()
            if isinstance(error, LookupError | TypeError):
                raise save.damaged() from None
            raise

    @classmethod
    def create(
        cls, path: Path, encounter: Encounter, work: WorkingCopy, facts: Data
    ) -> "SavedFight":
        """Whatever has been done to an `opening_copy` is step 0, which can't be undone."""
        facts = facts | {f"sheet {key}": sheet for key, sheet in work.setup.unsaved.items()}
        facts |= {"ground": setup_of(encounter, work.setup.seed), "cursor": asdict(Cursor())}
        facts |= {"picture": picture} if (picture := picture_of(encounter)) else {}
        Save.create(path, facts, step_of(work.source.draft, work, 0), work.state())
        return cls(path)

    def close(self) -> None:
        self.save.close()

    def fact(self, key: str) -> Any:
        """An older save is read as if migrated, and stays as it is until a command changes it."""
        return self.migrated.get(key) or self.save.fact(key)

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self.save.transaction(write=False):
            self.cursor = Cursor.read(self.save.fact("cursor"))
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.save.transaction(write=True):
            self.cursor = Cursor.read(self.save.fact("cursor"))
            if self.save.format < FORMAT:
                self.save.upgrade(migrated_facts(self.save))
            self.setup.unsaved.clear()
            yield
            self.cursor.revision += 1
            self.save.set_fact("cursor", asdict(self.cursor))

    def working_copy(self, draft: Draft | None = None, unattended: bool = False) -> WorkingCopy:
        """Of the present state. One for a draft has the fight's next stream of dice."""
        number = self.cursor.head if draft is None or draft.base is None else draft.base
        if draft is not None:
            self.cursor.draws += 1
        dice = Generator(self.setup.seed, self.cursor.draws)
        source = LiveSource(draft or Draft(), dice, self.setup.live, unattended)
        work = WorkingCopy(self.setup, self.save.state(number), source)
        for name in self.cursor.real_dice.keys() & work.named.keys():
            seat = work.seat(work.named[name])
            seat.real_dice = seat.book_dice or self.cursor.real_dice[name]
        work.past = lambda: (event for event, _ in self.log())
        return work

    def present(self) -> WorkingCopy:
        """A working copy that is only to look at, and so is kept until the fight changes."""
        moment = self.cursor.revision, self.cursor.head
        if self.looked_at is None or self.looked_at[0] != moment:
            self.looked_at = moment, self.working_copy()
        return self.looked_at[1]

    def at(self, head: int, drafts: list[Draft]) -> "SavedFight":
        """The same fight at another moment, only to look at."""
        then = copy(self)
        then.cursor = replace(self.cursor, head=head, drafts=drafts)
        return then

    def latest_step(self) -> Step:
        step: Step = self.save.step(self.cursor.head)
        return step

    def can_redo(self) -> bool:
        if any(each.holds_back_redo for each in self.cursor.drafts):
            return False
        return self.cursor.can_redo_a_draft or self.save.has_step(self.cursor.head + 1)

    def forget_what_was_undone(self) -> None:
        self.save.drop_steps_after(self.cursor.head)
        self.cursor.undone.clear()
        for each in self.cursor.drafts:
            each.holds_back_redo = False
        self.cursor.overrulings = [n for n in self.cursor.overrulings if n <= self.cursor.head]

    def add_step(self, draft: Draft, work: WorkingCopy) -> None:
        for key, sheet in self.setup.unsaved.items():
            self.save.set_fact(f"sheet {key}", sheet)
        base = self.cursor.head if draft.base is None else draft.base
        for name in self.cursor.real_dice.keys() & work.named.keys():
            if work.seat(work.named[name]).real_dice != self.cursor.real_dice[name]:
                del self.cursor.real_dice[name]  # The GM has overruled it.
        self.forget_what_was_undone()
        self.cursor.head += 1
        self.cursor.overrulings += [self.cursor.head] * draft.overrules
        self.save.add_step(self.cursor.head, step_of(draft, work, base), work.state())

    def packed_steps(self) -> list[bytes]:
        """Equal bytes are an equal step, so they can be a key to what was worked out from it."""
        return self.save.packed_steps(self.cursor.head)

    def overruled(self) -> set[int]:
        """The steps that the log leaves out."""
        head, is_under_way = self.cursor.head, any(each.overrules for each in self.cursor.drafts)
        return {n - 1 for n in self.cursor.overrulings if n <= head}.union([head] * is_under_way)

    def logged_steps(self, first: int = 0) -> list[bytes]:
        overruled = self.overruled()
        return [e for n, e in enumerate(self.packed_steps()) if n >= first and n not in overruled]

    def events_in(self, packed: bytes) -> list[tuple[Event, list[str]]]:
        """Each with the names of those who were hidden when it happened."""
        step: Step = self.save.unpack(packed)
        events = list(self.setup.codec.decode(step["events"]))
        return with_the_unseen(events, step["hidden"], step.get("fogged", []))

    def unfinished_events(self) -> list[tuple[Event, list[str]]]:
        decoded = [(list(self.setup.codec.decode(e.events)), e.fogged) for e in self.cursor.drafts]
        return [each for events, fogged in decoded for each in with_the_unseen(events, [], fogged)]

    def log(self, first_step: int = 0) -> Iterator[tuple[Event, list[str]]]:
        for packed in self.logged_steps(first_step):
            yield from self.events_in(packed)
        yield from self.unfinished_events()


def opening_copy(encounter: Encounter, seed: int) -> WorkingCopy:
    nothing_saved: dict[str, SheetRecord] = {}
    setup = FightSetup(setup_of(encounter, seed), nothing_saved.__getitem__)
    source = LiveSource(Draft(), Generator(seed), setup.live, unattended=True)
    work = WorkingCopy(setup, opening_state(setup, encounter), source)
    work.take_stock()
    return work


def step_of(draft: Draft, work: WorkingCopy, base: int) -> Step:
    return {
        "text": draft.text,
        "command": asdict(draft.command) if draft.command else None,
        "base": base,
        "answers": draft.answers[: work.source.used],
        "events": work.setup.codec.encode(work.log.events),
        "hidden": [each.name for each in work.fight.combatants if work.is_hidden(each)],
        "fogged": work.log.fogged,
        "seen_at": draft.seen_at,
    }
