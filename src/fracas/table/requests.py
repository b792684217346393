"""What a screen asks of a fight. Each request is checked against who sent it."""

from collections.abc import Callable
from dataclasses import asdict

from fracas.core.errors import FracasError, IllegalAction, InputError
from fracas.core.live.actions import Action
from fracas.core.live.play import Data
from fracas.core.text.page import Page
from fracas.table.commands import perform
from fracas.table.commands.parser import Words
from fracas.table.commands.steps import Steps
from fracas.table.commands.verb import Verb
from fracas.table.state.drafts import BOOK, DIE, GM, PROGRAM, REAL, Prompt
from fracas.table.table import Reply, Table
from fracas.table.views import battle_map, forecast
from fracas.table.views.menus import Menu, as_one_word, picked
from fracas.table.views.screens import Screens
from fracas.table.views.summary import renamed
from fracas.table.views.viewers import Viewer, in_sight


class Request:
    def __init__(self, table: Table, screens: Screens, viewer: Viewer, data: Data) -> None:
        self.table, self.viewer, self.data = table, viewer, data
        with table.journal.reading():
            self.stage = screens.catch_up()
            self.cursor = table.journal.cursor
        self.sight = viewer.sight(self.stage)
        self.actor = viewer.actor(self.stage, self.cursor.prompt)

    def carry_out(self) -> Data:
        """The sender's reply: an `error`, or any `lines` and `page`."""
        kinds: dict[str, Callable[[], Reply]] = {
            "line": self.line,
            "form": self.form,
            "step": self.step,
            "answer": self.answer,
            "dice": self.dice,
            "sheet": self.sheet,
        }
        try:
            self.table.check_seen(self.data["revision"], self.cursor.revision)
            reply = kinds[self.data["kind"]]()
        except FracasError as error:
            return renamed(self.sight, {"error": str(error)})
        page = reply.page and laid_out(reply.page)
        lines = reply.lines if self.viewer.is_gm else []
        return renamed(self.sight, {"lines": lines, "page": page})

    def line(self) -> Reply:
        if not self.viewer.is_gm:
            raise IllegalAction("Only the GM can do that.")
        return self.table.do(str(self.data["line"]), self.cursor.revision)

    def form(self) -> Reply:
        menu = self.menu()
        action = menu.action(self.data["action"])
        line = menu.line(action, self.data["values"])
        if not self.viewer.is_gm:
            return self.command(line)
        if menu.actor is not self.actor and not isinstance(action, Verb):
            line = f"as {as_one_word(menu.actor.name)} {line}"
        if self.data.get("forced"):
            line = f"force {line}"
        if dice := str(self.data.get("dice", "")).strip():
            line += f" dice {dice}"
        return self.table.do(line, self.cursor.revision)

    def menu(self) -> Menu:
        usual, place = self.actor or self.stage.fight.acting, self.data.get("actor")
        actor = usual if place is None else picked(in_sight(self.sight), place)
        if not self.viewer.is_gm and actor is not self.actor:
            raise IllegalAction("You can act only for your own, on their turn.")
        return Menu(self.sight, actor)

    def command(self, line: str) -> Reply:
        if self.cursor.drafts:
            raise IllegalAction("A question is open. Wait for its answer.")
        return self.table.change(lambda steps: steps.command(line), self.cursor.revision)

    def step(self) -> Reply:
        """A click on a square of the map."""
        x, y = map(int, self.data["square"])
        menu = self.menu()
        line = battle_map.line_to(self.stage, menu.actor, (x, y))
        menu.action(Words(line).peek())  # In a game with no rule for moving, it is a ruling.
        return (
            self.table.do(line, self.cursor.revision) if self.viewer.is_gm else self.command(line)
        )

    def dice(self) -> Reply:
        """Whether a player rolls their own."""
        mine = [each for each in self.stage.present if self.viewer.holds(each)]
        if not mine or any(self.stage.seat(each).book_dice for each in mine):
            raise IllegalAction("Only the GM can change those dice.")
        names = ", ".join(as_one_word(each.name) for each in mine)
        line = f"dice {names} {REAL if self.data['real'] else PROGRAM}"
        return self.table.change(lambda steps: steps.command(line), self.cursor.revision)

    def sheet(self) -> Reply:
        one = picked(in_sight(self.sight), self.data["who"])
        if not self.sight.knows(one):
            raise IllegalAction("That sheet is the GM's secret.")
        return Reply(
            page=self.stage.live.show_sheet(self.stage.fight, one, self.sight.audience(one))
        )

    def answer(self) -> Reply:
        prompt = self.cursor.prompt
        if prompt is None or not self.may_answer(prompt.who):
            raise IllegalAction("No question is open for you.")
        if "option" in self.data:
            shown = self.sight.options(prompt)
            numbers = [n for n, each in enumerate(prompt.options, 1) if each in shown]
            text = str(picked(numbers, self.data["option"]))
        elif prompt.kind == DIE or self.viewer.is_gm:
            text = str(self.data["text"])
            if BOOK in text.lower() and not self.viewer.is_gm:
                raise IllegalAction("Only the GM can change to book dice.")
        else:
            raise InputError("choose one of the options.")
        return self.table.change(lambda steps: self.give(steps, prompt, text), self.cursor.revision)

    def may_answer(self, who: int) -> bool:
        everyone = self.stage.fight.combatants
        is_someone = who != GM and who < len(everyone)
        return self.viewer.is_gm or (is_someone and self.viewer.holds(everyone[who]))

    def give(self, steps: Steps, prompt: Prompt, text: str) -> None:
        draft = steps.asking
        earlier = list(draft.answers)
        steps.answer(Words(text))
        if prompt.kind == DIE and not self.viewer.is_gm:
            # Dice left over would be used for the next roll, which may be an enemy's.
            new = [a for a in draft.answers if a["by_hand"] and not any(a is e for e in earlier)]
            if draft.typed or not all(self.may_answer(each["who"]) for each in new):
                raise InputError("that is more dice than your roll calls for. Leave out the last.")

    def preview(self) -> Data:
        """What a form that is being filled would reach, and for the GM, each chance to hit."""
        seen: Data = {"blast": []}
        try:
            menu = self.menu()
            action = menu.action(self.data["action"])
            seen["form"] = menu.form(action)
            if self.viewer.is_gm and action.name == "attack":
                seen["chances"] = self.chances(menu, action)
            line = menu.line(action, self.data["values"])
            slots = perform.read(self.stage, line, menu.actor).slots
            seen["blast"] = battle_map.blast_of(self.sight, menu.actor, action.name, slots)
        except FracasError:
            pass  # The form isn't finished. Sending it gets the reason.
        return renamed(self.sight, seen)

    def chances(self, menu: Menu, attack: Action) -> list[float | None]:
        slot = next((each for each in attack.slots if each.name == "weapon"), None)
        place = self.data["values"].get("weapon")
        weapon = picked(menu.choices(attack, slot), place) if slot and place is not None else None
        chances = forecast.hit_chances(self.stage, menu.actor, weapon)
        return [chances.get(each.name) for each in in_sight(self.sight)]


def laid_out(page: Page) -> Data:
    blocks = [{"text": each} if isinstance(each, str) else asdict(each) for each in page.blocks]
    return {"title": page.title, "blocks": blocks, "notice": page.notice}
