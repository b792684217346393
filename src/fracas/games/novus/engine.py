"""Novus, put together for the rest of fracas."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from fracas.core.combat.encounter import Entrant
from fracas.core.game.engine import Engine
from fracas.core.game.rulebook import Rulebook
from fracas.core.sheets.ability_forms import with_abilities
from fracas.games.novus.live.play import NovusLive
from fracas.games.novus.narration import NARRATION
from fracas.games.novus.odds import trial
from fracas.games.novus.rules.boons import IN_ORDER
from fracas.games.novus.rules.turns import NovusReferee
from fracas.games.novus.rules.wounds import state_at
from fracas.games.novus.sheets.display import show_sheet
from fracas.games.novus.sheets.equipment import TABLES
from fracas.games.novus.sheets.forms import EffectForm, SettingForm, SheetForm
from fracas.games.novus.sheets.shorthand import NovusShorthand
from fracas.games.novus.sheets.tally import tally
from fracas.games.novus.state.fight import Setting
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import Sheet
from fracas.games.novus.tactics.brute import Brute
from fracas.games.novus.tactics.effects import NovusEffects
from fracas.games.novus.tactics.plain import Plain
from fracas.games.novus.tactics.smart import Smart


class Novus(Engine):
    tally = staticmethod(tally)
    show_sheet = staticmethod(show_sheet)
    trial = staticmethod(trial)
    referee = NovusReferee()
    narration = NARRATION
    tactics: ClassVar = {"smart": Smart, "brute": Brute, "plain": Plain}
    rulebook = Rulebook.read("fracas.games.novus", TABLES)
    live = NovusLive()
    sheet_form = with_abilities(SheetForm, EffectForm)
    effects = NovusEffects()
    shorthand = NovusShorthand()
    setting_form = SettingForm

    def house(self, figures: Mapping[str, Any]) -> House:
        rest = dict(figures)
        boon_figures = [boon.take_figures(rest) for boon in IN_ORDER]
        return House(boon_figures=boon_figures, **rest)

    def setting(self, form: SettingForm, entrants: Sequence[Entrant]) -> Setting:
        return Setting(close_quarters=form.close_quarters)

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        return state_at(house, health)
