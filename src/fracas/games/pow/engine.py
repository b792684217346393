"""PoW, put together for the rest of fracas."""

from typing import ClassVar

from fracas.core.combat.combatant import DEAD
from fracas.core.combat.encounter import Entrant
from fracas.core.game.engine import A_TENTH, Engine
from fracas.core.game.rulebook import Rulebook
from fracas.core.sheets.ability_forms import with_abilities
from fracas.core.text.page import Page
from fracas.games.pow.live.play import PowLive
from fracas.games.pow.narration import NARRATION
from fracas.games.pow.odds import trial
from fracas.games.pow.rules.turns import PowReferee
from fracas.games.pow.rules.wounds import state_at
from fracas.games.pow.sheets.display import show_sheet
from fracas.games.pow.sheets.forms import PowEffectForm, SettingForm, SheetForm
from fracas.games.pow.sheets.shorthand import PowShorthand
from fracas.games.pow.sheets.tally import setting_of, tally
from fracas.games.pow.state.fighter import Fighter, Lore
from fracas.games.pow.state.house import House
from fracas.games.pow.state.sheet import RARITIES, Sheet
from fracas.games.pow.tactics.brute import Brute
from fracas.games.pow.tactics.estimates import EstimatedEffects
from fracas.games.pow.tactics.guessing import guess_hit_ranges
from fracas.games.pow.tactics.plain import Plain
from fracas.games.pow.tactics.smart import Smart


class Pow(Engine):
    has_movement = False
    referee = PowReferee()
    narration = NARRATION
    tactics: ClassVar = {"smart": Smart, "brute": Brute, "plain": Plain}
    rulebook = Rulebook.read("fracas.games.pow", {}, has_movement, has_tending=True)
    live = PowLive()
    effects = EstimatedEffects()
    sheet_form = with_abilities(SheetForm, PowEffectForm)
    shorthand = PowShorthand()
    setting_form = SettingForm
    counts: ClassVar = {"loot": RARITIES}
    main_figures: ClassVar = {"hp": A_TENTH, "hit_range": 5, "attacks.*.damage": 1, "knowledge": 1}
    house_class = House
    setting = staticmethod(setting_of)
    tally = staticmethod(tally)
    trial = staticmethod(trial)
    guess_secrets = staticmethod(guess_hit_ranges)

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        return DEAD if sheet.dead else state_at(health, player, sheet)

    def show_sheet(self, entrant: Entrant) -> Page:
        return show_sheet(Fighter(entrant, 0, 0, Lore()), with_range=True, with_treasure=True)
