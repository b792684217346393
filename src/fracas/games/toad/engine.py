"""ToAd, put together for the rest of fracas."""

from typing import ClassVar

from fracas.core.combat.encounter import Entrant
from fracas.core.game.engine import A_TENTH, Engine
from fracas.core.game.rulebook import Rulebook
from fracas.core.text.page import Page
from fracas.games.toad.live.play import ToadLive
from fracas.games.toad.narration import NARRATION
from fracas.games.toad.odds import trial
from fracas.games.toad.rules.turns import ToadReferee
from fracas.games.toad.rules.wounds import state_with
from fracas.games.toad.sheets.display import show_sheet
from fracas.games.toad.sheets.forms import WHOLE_SHEET
from fracas.games.toad.sheets.shorthand import ToadShorthand
from fracas.games.toad.sheets.tally import tally
from fracas.games.toad.state.conditions import CONDITIONS
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.house import House
from fracas.games.toad.state.sheet import Sheet
from fracas.games.toad.tactics.brute import Brute
from fracas.games.toad.tactics.plain import Plain
from fracas.games.toad.tactics.powers import WeighedEffects
from fracas.games.toad.tactics.smart import Smart


class Toad(Engine):
    referee = ToadReferee()
    narration = NARRATION
    tactics: ClassVar = {"smart": Smart, "brute": Brute, "plain": Plain}
    rulebook = Rulebook.read("fracas.games.toad", {}, has_tending=True)
    live = ToadLive()
    sheet_form = WHOLE_SHEET
    effects = WeighedEffects()
    shorthand = ToadShorthand()
    starting_conditions = tuple(kind.name for kind in CONDITIONS if kind.at_start)
    main_figures: ClassVar = {
        "vit": A_TENTH,
        **dict.fromkeys(("attacks.*.hit", "attacks.*.damage", "spells.*.score"), 1),
        **dict.fromkeys(("defense.armor", "defense.total"), 1),
    }
    house_class = House
    tally = staticmethod(tally)
    trial = staticmethod(trial)

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        is_conscious = health > 0 and sheet.current_fort > 0
        return state_with(is_conscious, sheet.current_wounds, sheet.current_mental_wounds)

    def show_sheet(self, entrant: Entrant) -> Page:
        return show_sheet(Fighter(entrant, 0, 0))
