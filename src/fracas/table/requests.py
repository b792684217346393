"""What a screen asks of a fight. Each request is checked against who sent it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, Literal, TypedDict

from pydantic import BaseModel, JsonValue, StrictInt

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import FracasError, IllegalAction, InputError
from fracas.core.live.actions import Action, Command, Kind
from fracas.core.live.saving import Data
from fracas.core.text.page import Page
from fracas.table.commands.catalog import actions
from fracas.table.commands.ground import OPEN, SHUT
from fracas.table.commands.history import History
from fracas.table.commands.lines import TypedDice, read_dice
from fracas.table.commands.parser import Words
from fracas.table.commands.perform import perform
from fracas.table.commands.verb import ONE, WHO, Verb
from fracas.table.state.known_ground import KnownGround
from fracas.table.state.pending_commands import BOOK, DIE, Asked, Prompt
from fracas.table.storage.save import SaveError
from fracas.table.table import Outdated, Reply, Table
from fracas.table.views import battle_map, summary
from fracas.table.views.forms import Form
from fracas.table.views.menus import Menu, picked
from fracas.table.views.pickers import with_pickers
from fracas.table.views.questions import is_a_slip_still
from fracas.table.views.screens import Screens, Viewer
from fracas.table.views.stat_block import stat_block
from fracas.table.views.targets import Candidate, candidates
from fracas.table.views.way import UNSEEN_SQUARE, Way, way_to

NOT_NOW = "That can't be done just now. Ask the GM."
LOOKS = ("preview", "way", "sheet", "stats")  # The kinds of request that change nothing.


class Request(BaseModel):
    """As a browser sends it. Combatants and options go by their places in the sender's lists."""

    kind: Literal[
        "line",
        "form",
        "preview",
        "step",
        "way",
        "door",
        "answer",
        "cancel",
        "dice",
        "sheet",
        "stats",
    ]
    revision: int = -1  # The one that the sender saw.
    line: str = ""
    action: str = ""  # A form's, with the four that follow.
    values: dict[str, JsonValue] = {}
    actor: StrictInt | None = None
    forced: bool = False
    dice: str = ""
    square: tuple[int, int] = (-1, -1)
    option: StrictInt | None = None  # An answer is this, or else `text`.
    text: str = ""
    real: bool = False
    who: StrictInt | None = None


class Response(TypedDict, total=False):
    lines: list[str]
    page: Data | None
    # For a preview:
    form: Form
    candidates: list[Candidate] | None
    marks: dict[str, battle_map.Squares]
    way: Way


class Handler:
    def __init__(self, table: Table, screens: Screens, viewer: Viewer, request: Request) -> None:
        self.table, self.request = table, request
        with table.saved.reading():
            self.viewer, self.scene = screens.catch_up(viewer)
            self.cursor = table.saved.cursor
        self.revision = screens.by_viewer[viewer]["revision"]
        self.work, self.sight = self.scene.work, self.scene.sight
        self.actor = self.viewer.actor(self.work, self.scene.prompt)

    def respond(self) -> Response:
        """Any error that it raises is one that the sender may read."""
        if self.request.kind == "preview":
            return self.preview()
        if self.request.kind == "way":
            return {"way": way_to(self.sight, self.menu().actor, self.request.square)}
        if self.request.kind not in LOOKS:
            self.table.check_seen(self.request.revision, self.revision)
        reply: Reply = getattr(self, self.request.kind)()
        page = laid_out(reply.page) if reply.page else None
        return {"lines": reply.lines if self.viewer.is_gm else [], "page": page}

    def line(self) -> Reply:
        if not self.viewer.is_gm:
            raise IllegalAction("Only the GM can do that.")
        return self.table.do(self.request.line, self.cursor.revision)

    def form(self) -> Reply:
        menu, request = self.menu(), self.request
        action = menu.action(request.action)
        slots = menu.slots(action, request.values)
        if not self.viewer.is_gm:
            command = Command.of(action, slots, menu.actor.name * action.off_turn)
            return self.on_their_turn(command, action.waits)
        is_another = menu.actor is not self.actor and not isinstance(action, Verb)
        command = Command.of(action, slots, menu.actor.name * is_another, request.forced)
        return self.give(command, read_dice(Words(request.dice), self.work.live))

    def menu(self) -> Menu:
        usual, place = self.actor or self.work.fight.acting, self.request.actor
        actor = usual if place is None else picked(self.sight.listed, place)
        needs_no_turn = any(
            e.off_turn and e.name == self.request.action for e in self.work.live.actions
        )
        if not (
            self.viewer.holds(actor) and (needs_no_turn or self.viewer.is_gm or actor is self.actor)
        ):
            raise IllegalAction("You can act only for your own, on their turn.")
        return Menu(self.sight, actor)

    def step(self) -> Reply:
        """A click on a square of the map."""
        board, square = self.work.fight.board, self.request.square
        known = KnownGround(self.sight)
        is_a_door = board and square not in board.grid.thin_doors and known.knows_door(square)
        if is_a_door and square not in known.open_doors:
            return self.door()
        menu = self.menu()
        command = battle_map.move_to(self.sight, menu.actor, self.request.square)
        menu.action(command.action)  # In a game with no rule for moving, it is a ruling.
        return self.give(command) if self.viewer.is_gm else self.on_their_turn(command)

    def door(self) -> Reply:
        """A click on one. Whoever is acting opens it if it can, and otherwise only the GM may."""
        board, door, actor = self.work.fight.board, self.request.square, self.actor
        if board is None or not KnownGround(self.sight).knows_door(door):
            raise IllegalAction("There is no door there.")
        if not self.viewer.is_gm:
            self.menu().action("door")
            return self.on_their_turn(Command("door", {"square": door}))
        is_at_hand = actor and door in board.shut_doors_beside(actor.at, actor.size)
        if is_at_hand and self.work.has_a_turn and "door" in self.menu().open:
            return self.give(Command("door", {"square": door}))
        how = OPEN if board.is_shut_door(door) else SHUT
        return self.give(Command("doorway", {"square": door, "how": how}))

    def cancel(self) -> Reply:
        """A player's way out of a slip of the finger."""
        if self.actor is None or not is_a_slip_still(self.scene):
            raise IllegalAction("It is too late to cancel. The GM can undo it.")
        return self.change(History.cancel)

    def dice(self) -> Reply:
        """Whether a player rolls their own."""
        mine = list(filter(self.viewer.holds, self.work.present))
        if not mine or any(self.work.seat(each).book_dice for each in mine):
            raise IllegalAction("Only the GM can change those dice.")
        names = [each.name for each in mine]
        return self.table.change(lambda history: history.choose_dice(names, self.request.real))

    def give(self, command: Command, dice: TypedDice | None = None) -> Reply:
        return self.change(lambda s: s.command(command, dice or TypedDice(), self.viewer.is_gm))

    def change(self, act: Callable[[History], None]) -> Reply:
        if self.scene.saved is not self.table.saved:  # They are being shown an earlier moment.
            raise IllegalAction(NOT_NOW)
        return self.table.change(act, self.cursor.revision)

    def on_their_turn(self, command: Command, waits: bool = True) -> Reply:
        """A refusal may name a secret, so a player gets the one from the fight that they see."""
        if self.scene.prompt and waits:
            raise IllegalAction("A question is open. Wait for its answer.")
        known = KnownGround(self.sight)  # Or its refusals would let a player feel for walls.
        for slot in actions(self.work.live)[command.action].slots:
            square: Any = command.slots.get(slot.name) if slot.kind is Kind.SQUARE else None
            is_a_door = square and command.action == "door" and known.knows_door(square)
            if square and not is_a_door and not known.knows(square):
                raise IllegalAction(UNSEEN_SQUARE)
        try:
            return self.give(command)
        except FracasError as error:
            if not self.sight.secrets or isinstance(error, Outdated | SaveError):
                raise
        with suppress(Asked):
            perform(self.sight.rename(self.sight.without_the_unseen()), command)
        raise IllegalAction(NOT_NOW)

    def sheet(self) -> Reply:
        one = picked(self.sight.listed, self.request.who)
        if not self.sight.knows(one):
            raise IllegalAction("That sheet is the GM's secret.")
        return Reply(page=summary.sheet_of(self.sight, one))

    def stats(self) -> Reply:
        sheet = self.sheet().page
        return Reply(page=sheet and stat_block(sheet))

    def answer(self) -> Reply:
        prompt, text = self.scene.prompt, self.request.text
        if prompt is None or not self.may_answer(prompt.who):
            raise IllegalAction("No question is open for you.")
        if self.request.option is not None:
            text = str(picked(list(summary.options_for(self.sight, prompt)), self.request.option))
        elif not self.viewer.is_gm and prompt.kind != DIE:
            raise InputError("choose one of the options.")
        elif not self.viewer.is_gm and BOOK in text.lower():
            raise IllegalAction("Only the GM can change to book dice.")
        try:
            return self.change(lambda history: self.answer_with(history, prompt, text))
        except IllegalAction as error:  # From further on in the command, so about anyone.
            if self.sight.secrets and not isinstance(error, Outdated):
                raise IllegalAction(NOT_NOW) from None
            raise

    def may_answer(self, who: int) -> bool:
        held = filter(self.viewer.holds, self.work.fight.combatants)
        return self.viewer.is_gm or any(each.index == who for each in held)

    def answer_with(self, history: History, prompt: Prompt, text: str) -> None:
        draft = history.asking
        earlier = list(draft.answers)
        history.answer(Words(text))
        if prompt.kind == DIE and not self.viewer.is_gm:
            # Dice left over would be used for the next roll, which may be an enemy's.
            new = [a for a in draft.answers if a["by_hand"] and not any(a is e for e in earlier)]
            if draft.typed or not all(self.may_answer(each["who"]) for each in new):
                raise InputError("that is more dice than your roll calls for. Leave out the last.")

    def preview(self) -> Response:
        """For a form that is being filled: its lists, whom it can be aimed at, and its reach."""
        seen: Response = {"marks": {}}
        with suppress(FracasError):  # Sending it gets the reason.
            menu, values = self.menu(), self.request.values
            action = menu.action(self.request.action)
            seen["form"] = with_pickers(menu, action, self.subjects(menu, action))
            slots = menu.slots(action, values, is_finished=False)
            if not isinstance(action, Verb):
                forced = self.request.forced and self.viewer.is_gm
                seen["candidates"] = candidates(menu, action, slots, forced)
            seen["marks"] = battle_map.blast_of(self.sight, menu.actor, action.name, slots)
        return seen

    def subjects(self, menu: Menu, action: Action) -> list[Combatant]:
        """Those whom a verb's form is about."""
        who = {key: self.request.values.get(key) for key in (WHO.name, ONE.name)}
        given = menu.slots(action, who, is_finished=False).values()
        named = (one for each in given for one in (each if isinstance(each, list) else [each]))
        return [each for each in named if isinstance(each, Combatant)]


def laid_out(page: Page) -> Data:
    blocks = [{"text": each} if isinstance(each, str) else asdict(each) for each in page.blocks]
    return {"title": page.title, "blocks": blocks, "notice": page.notice}
