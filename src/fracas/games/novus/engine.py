"""Novus, put together for the rest of fracas."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from fracas.core.combat.encounter import Entrant
from fracas.core.game.engine import A_TENTH, Engine
from fracas.core.game.rulebook import Rulebook
from fracas.core.sheets.ability_forms import with_abilities
from fracas.core.text.names import fold, suggest
from fracas.core.text.words import quoted
from fracas.games.novus.live.play import NovusLive
from fracas.games.novus.narration import NARRATION
from fracas.games.novus.odds import trial
from fracas.games.novus.rules.boons import IN_ORDER
from fracas.games.novus.rules.moves import MOVES
from fracas.games.novus.rules.turns import NovusReferee
from fracas.games.novus.rules.wounds import state_at
from fracas.games.novus.sheets.display import show_sheet
from fracas.games.novus.sheets.effect_forms import EffectForm
from fracas.games.novus.sheets.equipment import TABLES
from fracas.games.novus.sheets.forms import SettingForm, SheetForm
from fracas.games.novus.sheets.shorthand import NovusShorthand
from fracas.games.novus.sheets.tally import tally
from fracas.games.novus.state.fight import Setting
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import COINS, Sheet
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
    rulebook = Rulebook.read("fracas.games.novus", TABLES, has_tending=True)
    live = NovusLive()
    sheet_form = with_abilities(SheetForm, EffectForm)
    effects = NovusEffects()
    shorthand = NovusShorthand()
    setting_form = SettingForm
    main_figures: ClassVar = {
        "hits": A_TENTH,
        **dict.fromkeys(("defense", "armor_rating", "attacks.*.bonus", "attacks.*.damage"), 1),
        **dict.fromkeys(("skills.melee", "skills.missile", "skills.casting"), 1),
    }
    counts: ClassVar = {"coins": COINS}

    def house(self, figures: Mapping[str, Any]) -> House:
        rest = dict(figures)
        boon_figures = [boon.take_figures(rest) for boon in IN_ORDER]
        move_figures = [move.take_figures(rest) for move in MOVES.values()]
        return House(boon_figures=boon_figures, move_figures=move_figures, **rest)

    def setting(self, form: SettingForm, entrants: Sequence[Entrant]) -> Setting:
        return Setting(close_quarters=form.close_quarters)

    def doubts(self, entrants: Sequence[Entrant]) -> Iterator[str]:
        names = {name: fold(name) for e in entrants if not e.absent for name in (e.stem, e.name)}
        for each in entrants:
            if (
                (steed := each.sheet.rides)
                and not each.absent
                and fold(steed) not in names.values()
            ):
                yield (
                    f"{each.stem} rides {quoted(steed)}, who isn't in this fight, so its mount "
                    f"can't be struck and doesn't fight. {suggest(steed, names)}"
                )

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        return state_at(house, health)
