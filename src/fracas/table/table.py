"""A live fight, as a face uses it: give it a line, and show what comes back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from fracas.analysis.output.pages import odds_page
from fracas.analysis.running.jobs import check_sides, seed_or_new
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.play import Audience, Data, LivePlay
from fracas.core.text.names import fold
from fracas.core.text.page import Page
from fracas.core.text.words import quoted
from fracas.table.commands import perform
from fracas.table.commands.parser import Parser, Words, is_number
from fracas.table.commands.steps import Steps, still_asks
from fracas.table.state.drafts import DIE, OUTCOME, PROGRAM, RULING, Prompt
from fracas.table.state.live_fight import Journal
from fracas.table.storage.save import Save
from fracas.table.views import forecast, pages
from fracas.table.views.export import everyone_of, party_of
from fracas.table.views.summary import view_of


class Outdated(IllegalAction):
    """The fight has moved on since the sender last saw it."""


@dataclass(frozen=True)
class Reply:
    """By the time a face has one, any change is on the disk."""

    lines: list[str] = field(default_factory=list)
    page: Page | None = None
    changed: bool = False
    quit: bool = False


class Table:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.path = journal.save.path

    @classmethod
    def create(
        cls, encounter: Encounter, path: Path, seed: int | None = None, started: bool = False
    ) -> Self:
        check_sides(encounter)
        return cls(Journal.create(encounter, path, seed_or_new(seed), started))

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(Journal(Save(path)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.journal.save.close()

    def check_all(self) -> None:
        """Read the whole save for damage, where opening reads only its latest steps."""
        with self.journal.reading():
            self.journal.save.check_steps()

    def view(self, name: str | None = None, log: bool = True) -> Data:
        with self.journal.reading():
            return view_of(self.journal, name, log)

    def prompt(self) -> Prompt | None:
        with self.journal.reading():
            return self.journal.cursor.prompt

    def sheet(self, name: str) -> Page:
        """As its own player may see it."""
        with self.journal.reading():
            stage = self.journal.stage()
        return stage.live.show_sheet(stage.fight, stage.find(name), Audience.OWN_SIDE)

    def party(self, rest: str | None = None) -> Data:
        with self.journal.reading():
            return party_of(self.journal.stage(), rest)

    def everyone(self) -> Data:
        with self.journal.reading():
            return everyone_of(self.journal.stage())

    def said_so_far(self) -> list[str]:
        """What has happened in the command that is waiting on a question."""
        with self.journal.reading():
            ground, drafts = self.journal.ground, self.journal.cursor.drafts
            events = ground.codec.decode(drafts[-1].events) if drafts else []
            return list(filter(None, map(ground.narrate, events)))

    def resume(self) -> Reply:
        """For a save that was left at a question."""
        with self.journal.reading():
            drafts = self.journal.cursor.drafts
            if not drafts or still_asks(self.journal, drafts[-1]):
                return Reply()
        return self.change(Steps.resume)

    def leave_to_the_computer(self) -> Reply:
        """Have the tactics and our dice finish whatever is waiting on a question."""
        return self.change(Steps.settle, unattended=True) if self.prompt() else Reply()

    def answers(self, line: str) -> bool:
        """Whether a line speaks to the open question."""
        try:
            return self.understand(line)[0] in ("answer", "back", "cancel", "reroll")
        except InputError:
            return False

    def do(self, line: str, seen: int | None = None) -> Reply:
        """Carry out a line, wholly or not at all. `seen` is the revision that its sender saw."""
        name, words = self.understand(line)
        if name in ("back", "cancel", "undo", "redo", "log", "suggest", "quit") and words:
            raise InputError(f"{quoted(words.rest())} doesn't belong there. Write `{name}` alone.")
        if name in ("answer", "reroll"):
            return self.change(lambda steps: getattr(steps, name)(words), seen)
        if name in ("back", "cancel", "undo", "redo"):
            return self.change(getattr(Steps, name), seen)
        if name in perform.OWN and name not in ("force", "as"):
            with self.journal.reading():
                return self.look(name, words)
        return self.change(lambda steps: steps.command(words.line), seen)

    def understand(self, line: str) -> tuple[str, Words]:
        """The command's name and what follows. An answer needs no `answer` before it."""
        words, prompt, live = Words(line), self.prompt(), self.journal.ground.live
        if prompt is not None and is_an_answer(prompt, words, live):
            return "answer", words
        name = perform.command_named(live, words.peek())
        if prompt is not None and prompt.kind == OUTCOME and perform.is_an_outcome(name):
            return "answer", words
        words.take()
        return name, words

    def change(
        self, act: Callable[[Steps], None], seen: int | None = None, unattended: bool = False
    ) -> Reply:
        with self.journal.writing():
            if seen is not None:
                self.check_seen(seen, self.journal.cursor.revision)
            steps = Steps(self.journal, unattended)
            act(steps)
        return Reply(steps.lines, changed=True)

    @staticmethod
    def check_seen(seen: int, revision: int) -> None:
        if seen != revision:
            raise Outdated("The fight has moved on in another window, so that wasn't done.")

    def look(self, name: str, words: Words) -> Reply:
        """The commands that change nothing."""
        stage = self.journal.stage()
        parser = Parser(words, stage.present, stage.fight.acting)
        match name:
            case "show":
                view = view_of(self.journal, words.rest() or None, log=False)
                return Reply(page=pages.status_page(view))
            case "log":
                return Reply(view_of(self.journal)["log"])
            case "sheet":
                one = parser.combatant(is_last=True) if words else stage.fight.acting
                return Reply(page=stage.live.show_sheet(stage.fight, one, Audience.GM))
            case "help":
                return Reply(page=pages.help_page(stage.live, words.take()))
            case "suggest":
                return Reply(
                    [f"{stage.fight.acting.name} would: " + "; ".join(forecast.suggestion(stage))]
                )
            case "odds" if words:
                if words.peek().lower() == "attack":
                    words.take()
                slots = parser.slots(perform.actions(stage.live)["attack"])
                return Reply(page=odds_page(forecast.attack_odds(stage, stage.fight.acting, slots)))
            case "odds":
                sides = list(dict.fromkeys(each.entrant.side for each in stage.present))
                wins = forecast.chances_to_win(stage)
                return Reply(page=pages.chances_page(wins, sides, stage.ground.game))
        return Reply(quit=True)


def is_an_answer(prompt: Prompt, words: Words, live: LivePlay) -> bool:
    """The start of an option is an answer, unless it is a whole command."""
    first = words.peek().lower()
    names = [*perform.OWN, *(n for n, each in perform.actions(live).items() if each.stands_alone)]
    said = fold(Words(words.line).take(words.before(perform.DICE_WORDS)))
    options = [fold(each) for each in prompt.options]
    if is_number(first) or said in options:
        return True
    if said and said not in names and any(each.startswith(said) for each in options):
        return True
    if prompt.kind == DIE:
        results = perform.result_words(live)
        is_dice = is_number(words.peek(1)) or words.peek(1).lower() in (PROGRAM, *results)
        return first in ("total", "roll", *results) or (first == "dice" and is_dice)
    return prompt.kind == RULING and first == perform.ROLL.name
