"""Novus, put together for the rest of fracas."""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.events.events import Event
from fracas.core.game.engine import Engine, Tallied, Trial
from fracas.core.game.rulebook import Rulebook
from fracas.core.text.page import Page
from fracas.games.novus.live.play import NovusLive
from fracas.games.novus.narration.narration import narrate
from fracas.games.novus.narration.recorder import NovusRecorder
from fracas.games.novus.rules.turns import NovusReferee
from fracas.games.novus.rules.wounds import state_at
from fracas.games.novus.sheets.display import show_sheet
from fracas.games.novus.sheets.forms import SettingForm, SheetForm
from fracas.games.novus.sheets.shorthand import NovusShorthand
from fracas.games.novus.sheets.tables import TABLES
from fracas.games.novus.sheets.tally import tally
from fracas.games.novus.state.fight import Setting
from fracas.games.novus.state.house import House
from fracas.games.novus.state.reporter import NovusReporter
from fracas.games.novus.state.sheet import Sheet
from fracas.games.novus.tactics.brute import Brute
from fracas.games.novus.tactics.plain import Plain
from fracas.games.novus.tactics.smart import Smart
from fracas.games.novus.trial import trial


class Novus(Engine):
    def __init__(self) -> None:
        self.referee = NovusReferee()
        self.reporter = NovusReporter
        self.recorder = NovusRecorder
        self.tactics = {"smart": Smart, "brute": Brute, "plain": Plain}
        self.rulebook = Rulebook.read("fracas.games.novus", TABLES)
        self.live = NovusLive()
        self.sheet_form = SheetForm
        self.shorthand = NovusShorthand()
        self.setting_form = SettingForm

    def house(self, figures: Mapping[str, Any]) -> House:
        return House(**figures)

    def setting(self, form: SettingForm, entrants: Sequence[Entrant]) -> Setting:
        return Setting(close_quarters=form.close_quarters)

    def tally(self, form: SheetForm, house: House) -> Tallied:
        return tally(form, house)

    def state_at(self, health: int, player: bool, sheet: Sheet, house: House) -> str:
        return state_at(house, health)

    def show_sheet(self, entrant: Entrant) -> Page:
        return show_sheet(entrant)

    def trial(
        self,
        encounter: Encounter,
        attacker: Entrant,
        target: Entrant,
        weapon: str | None,
        situation: Mapping[str, Any],
    ) -> Trial:
        return trial(encounter, attacker, target, weapon, situation.get("distance", 0))

    def narrate(self, event: Event) -> str:
        return narrate(event)
