"""PoW, put together for the rest of fracas."""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.core.combat.combatant import DEAD
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.game.engine import Engine, Tallied, Trial
from fracas.core.game.rulebook import Rulebook
from fracas.core.text.page import Page
from fracas.games.pow.live.play import PowLive
from fracas.games.pow.narration import NARRATION
from fracas.games.pow.odds import set_up_attack
from fracas.games.pow.rules.turns import PowReferee
from fracas.games.pow.rules.wounds import state_at
from fracas.games.pow.sheets.display import show_sheet
from fracas.games.pow.sheets.forms import SettingForm, SheetForm
from fracas.games.pow.sheets.shorthand import PowShorthand
from fracas.games.pow.sheets.tally import setting_of, tally
from fracas.games.pow.state.fighter import Fighter, Lore
from fracas.games.pow.state.house import House
from fracas.games.pow.state.sheet import RARITIES, Setting, Sheet
from fracas.games.pow.tactics.brute import Brute
from fracas.games.pow.tactics.plain import Plain
from fracas.games.pow.tactics.smart import Smart


class Pow(Engine):
    def __init__(self) -> None:
        self.referee = PowReferee()
        self.narration = NARRATION
        self.tactics = {"smart": Smart, "brute": Brute, "plain": Plain}
        self.rulebook = Rulebook.read("fracas.games.pow", {})
        self.live = PowLive()
        self.sheet_form = SheetForm
        self.shorthand = PowShorthand()
        self.setting_form = SettingForm
        self.counts = {"loot": RARITIES}

    def house(self, figures: Mapping[str, Any]) -> House:
        return House(**figures)

    def setting(self, form: SettingForm, entrants: Sequence[Entrant]) -> Setting:
        return setting_of(form, entrants)

    def tally(self, form: SheetForm, house: House) -> Tallied:
        return tally(form, house)

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        return DEAD if sheet.dead else state_at(health, player)

    def show_sheet(self, entrant: Entrant) -> Page:
        return show_sheet(Fighter(entrant, 0, 0, Lore()), with_range=True, with_treasure=True)

    def trial(
        self,
        encounter: Encounter,
        attacker: Entrant,
        target: Entrant,
        weapon: str | None,
        situation: Mapping[str, Any],
    ) -> Trial:
        return set_up_attack(encounter, attacker, target, weapon, situation.get("defending", False))
