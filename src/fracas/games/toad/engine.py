"""ToAd, put together for the rest of fracas."""

from collections.abc import Mapping
from typing import Any

from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.game.engine import Engine, Tallied, Trial
from fracas.core.game.rulebook import Rulebook
from fracas.core.text.page import Page
from fracas.games.toad.live.play import ToadLive
from fracas.games.toad.narration import NARRATION
from fracas.games.toad.odds import attack_for_odds
from fracas.games.toad.rules.turns import ToadReferee
from fracas.games.toad.rules.wounds import state_with
from fracas.games.toad.sheets.display import show_sheet
from fracas.games.toad.sheets.forms import SheetForm
from fracas.games.toad.sheets.shorthand import ToadShorthand
from fracas.games.toad.sheets.tally import tally
from fracas.games.toad.state.conditions import CONDITIONS
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.house import House
from fracas.games.toad.state.sheet import Sheet
from fracas.games.toad.tactics.brute import Brute
from fracas.games.toad.tactics.plain import Plain
from fracas.games.toad.tactics.smart import Smart


class Toad(Engine):
    def __init__(self) -> None:
        self.referee = ToadReferee()
        self.narration = NARRATION
        self.tactics = {"smart": Smart, "brute": Brute, "plain": Plain}
        self.rulebook = Rulebook.read("fracas.games.toad", {})
        self.live = ToadLive()
        self.sheet_form = SheetForm
        self.shorthand = ToadShorthand()
        self.starting_conditions = tuple(kind.name for kind in CONDITIONS if kind.at_start)

    def house(self, figures: Mapping[str, Any]) -> House:
        return House(**figures)

    def tally(self, form: SheetForm, house: House) -> Tallied:
        return tally(form, house)

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        is_conscious = health > 0 and sheet.current_fort > 0
        return state_with(is_conscious, sheet.current_wounds, sheet.current_mental_wounds)

    def show_sheet(self, entrant: Entrant) -> Page:
        return show_sheet(Fighter(entrant, 0, 0))

    def trial(
        self,
        encounter: Encounter,
        attacker: Entrant,
        target: Entrant,
        weapon: str | None,
        situation: Mapping[str, Any],
    ) -> Trial:
        return attack_for_odds(encounter, attacker, target, weapon, situation)
