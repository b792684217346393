"""A live fight, as a face or a program uses it: give it a line, and show what comes back."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from fracas.analysis.output.pages import odds_page
from fracas.analysis.questions.odds import Odds, check_in_the_fight
from fracas.analysis.running.jobs import check_sides, seed_or_new
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import IllegalAction, InputError
from fracas.core.game.sheet_page import live_sheet_page
from fracas.core.game.unplayed import unplayed_of
from fracas.core.live.play import Audience
from fracas.core.live.saving import Data
from fracas.core.text.names import fold
from fracas.core.text.page import Page
from fracas.core.text.words import quoted
from fracas.table.commands.catalog import OWN, actions, command_named, is_an_outcome
from fracas.table.commands.history import History, copy_so_far, is_yes_or_no, still_asks
from fracas.table.commands.lines import DICE_WORDS, legal_lines, result_words
from fracas.table.commands.parser import Parser, Words, is_number
from fracas.table.commands.perform import ROLL
from fracas.table.commands.turns import start
from fracas.table.party.origin import FACT, as_it_ended, origin_of
from fracas.table.state.fight_setup import AnyGame
from fracas.table.state.pending_commands import DIE, OUTCOME, PROGRAM, RULING, Asked, Prompt
from fracas.table.state.saved_fight import SavedFight, opening_copy
from fracas.table.state.sight import Sight
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.views import forecast, pages
from fracas.table.views.export import party_of
from fracas.table.views.scenes import scene_for
from fracas.table.views.suggestions import suggestions
from fracas.table.views.summary import View, sheet_of, view_of
from fracas.table.views.text_map import map_page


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
    """It keeps no state: all of that is the `SavedFight`'s."""

    def __init__(self, saved: SavedFight) -> None:
        self.saved = saved
        self.path = saved.save.path

    @classmethod
    def create(
        cls,
        encounter: Encounter,
        path: Path,
        seed: int | None = None,
        started: bool = False,
        warnings: Sequence[str] = (),
    ) -> Self:
        """Any `warnings` open the GM's log."""
        check_sides(encounter)
        work = opening_copy(encounter, seed_or_new(seed))
        origin = origin_of(encounter, work, path)
        work.warn(warnings)
        try:
            if started:
                start(work)
        except Asked:  # An opening trait wants book dice, and only a later step can wait for them.
            table = cls.create(encounter, path, work.setup.seed, False, warnings)
            table.do("start")
            return table
        return cls(SavedFight.create(path, encounter, work, {FACT: asdict(origin)}))

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(SavedFight(path))

    def close(self) -> None:
        self.saved.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def check_all(self) -> None:
        """Read the whole save for damage, where opening reads only its latest steps."""
        with self.saved.reading():
            self.saved.save.check_steps()

    def view(self, as_player: str | None = None, log: bool = True) -> View:
        """What `fracas show --json` prints. Without its log and sheets it is quick."""
        with self.saved.reading():
            return view_of(self.saved, as_player, log)

    def legal(self) -> list[str]:
        """Lines that `do` accepts: the answers to an open question, or else the open actions."""
        with self.saved.reading():
            return legal_lines(self.saved.working_copy(), self.saved.cursor.prompt)

    def prompt(self) -> Prompt | None:
        with self.saved.reading():
            return self.saved.cursor.prompt

    def working_copy(self) -> WorkingCopy:
        with self.saved.reading():
            return self.saved.working_copy()

    def sheet(self, name: str) -> Page:
        """As its own player may see it."""
        with self.saved.reading():
            work = copy_so_far(self.saved)
            one = work.find(name)
            return sheet_of(Sight(work, one.entrant.side), one)

    def party(self, rest: str | None = None) -> Data:
        return party_of(as_it_ended(self.saved), rest)

    def said_so_far(self) -> list[str]:
        """What has happened in the commands that are waiting on a question."""
        with self.saved.reading():
            return self.saved.setup.narration.story([e for e, _ in self.saved.unfinished_events()])

    def resume(self) -> Reply:
        """For a save that was left at a question."""
        with self.saved.reading():
            if not self.saved.cursor.drafts or still_asks(self.saved):
                return Reply()
        return self.change(History.resume)

    def leave_to_the_computer(self) -> Reply:
        """Have the tactics and our dice finish whatever is waiting on a question."""
        return self.change(History.settle, unattended=True) if self.prompt() else Reply()

    def answers(self, line: str) -> bool:
        """Whether a line speaks to the open question."""
        try:
            return self.understand(line)[0] in ("answer", "back", "cancel", "reroll", "overrule")
        except InputError:
            return False

    def do(self, line: str, seen: int | None = None) -> Reply:
        """Carry out a line, wholly or not at all. `seen` is the revision that its sender saw."""
        name, words = self.understand(line)
        if name in ("back", "cancel", "undo", "redo", "log", "suggest", "quit") and words:
            raise InputError(f"{quoted(words.rest())} doesn't belong there. Write `{name}` alone.")
        if name in ("answer", "reroll", "overrule"):
            return self.change(lambda history: getattr(history, name)(words), seen)
        if name in ("back", "cancel", "undo", "redo"):
            return self.change(getattr(History, name), seen)
        if name in OWN and name not in ("force", "as"):
            with self.saved.reading():
                return self.look(name, words)
        return self.change(lambda history: history.line(words.line), seen)

    def understand(self, line: str) -> tuple[str, Words]:
        """The command's name and what follows. An answer needs no `answer` before it."""
        words, prompt, live = Words(line), self.prompt(), self.saved.setup.live
        if prompt is not None and is_an_answer(prompt, words, live):
            return "answer", words
        name = command_named(live, words.peek())
        if prompt is not None and prompt.kind == OUTCOME and is_an_outcome(name):
            return "answer", words
        words.take()
        return name, words

    def change(
        self, act: Callable[[History], None], seen: int | None = None, unattended: bool = False
    ) -> Reply:
        with self.saved.writing():
            if seen is not None:
                self.check_seen(seen, self.saved.cursor.revision)
            history = History(self.saved, unattended)
            act(history)
        return Reply(history.lines, changed=True)

    @staticmethod
    def check_seen(seen: int, revision: int) -> None:
        if seen != revision:
            raise Outdated("The fight has moved on in another window, so that wasn't done.")

    def look(self, name: str, words: Words) -> Reply:
        """The commands that change nothing."""
        work = copy_so_far(self.saved) if name in ("sheet", "map") else self.saved.working_copy()
        everyone = work.present + work.waves
        parser = Parser(words, everyone, work.fight.acting)
        match name:
            case "show":
                view = view_of(self.saved, words.rest() or None, log=False)
                return Reply(page=pages.status_page(view))
            case "map":
                side = parser.combatant(is_last=True).entrant.side if words else None
                return Reply(page=map_page(scene_for(self.saved, side, work).sight))
            case "log":
                return Reply(view_of(self.saved)["log"])
            case "sheet":
                one = parser.combatant(is_last=True) if words else work.fight.acting
                return Reply(page=live_sheet_page(work.setup.engine, work.fight, one, Audience.GM))
            case "help":
                return Reply(page=pages.help_page(work.live, words.take()))
            case "suggest":
                best, page = suggestions(work)
                return Reply([best], page)
            case "odds" if words:
                return Reply(page=odds_page(odds_asked_for(work, parser)))
            case "odds":
                sides = list(dict.fromkeys(each.entrant.side for each in everyone))
                chances = forecast.chances_to_win(work)
                return Reply(page=pages.chances_page(chances, sides, work.setup.game))
        return Reply(quit=True)


def odds_asked_for(work: WorkingCopy, parser: Parser) -> Odds:
    words = parser.words
    words.skip("attack")
    if not words.length_of(parser.named) and words.length_of(work.named):
        parser.named = work.named  # One who is absent, to be refused as gone.
    slots = parser.slots(actions(work.live)["attack"])
    attacker, target = work.fight.acting, slots["target"]
    assert isinstance(target, Combatant)
    for each in (attacker, target):
        check_in_the_fight(each.name, each.state)
    unplayed = unplayed_of([attacker.entrant, target.entrant])
    return replace(forecast.turn_odds(work, attacker, slots), unplayed=unplayed)


def is_an_answer(prompt: Prompt, words: Words, live: AnyGame) -> bool:
    """The start of an option is an answer, unless it is a whole command."""
    first = words.peek().lower()
    names = [*OWN, *(n for n, each in actions(live).items() if each.stands_alone)]
    said = fold(Words(words.line).take(words.before(DICE_WORDS)))
    options = [fold(each) for each in prompt.options]
    if is_number(first) or said in options or is_yes_or_no(said, prompt):
        return True
    if said and said not in names and any(each.startswith(said) for each in options):
        return True
    if prompt.kind == DIE:
        results = result_words(live)
        is_dice = is_number(words.peek(1)) or words.peek(1).lower() in (PROGRAM, *results)
        return first in ("total", "roll", *results) or (first == "dice" and is_dice)
    return prompt.kind == RULING and first == ROLL.name
