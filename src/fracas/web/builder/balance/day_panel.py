"""A panel that can ask about a whole day, and the one that asks no more than that."""

from nicegui import ui

from fracas import Gauntlet
from fracas.files.vary.day_keys import DayKeys
from fracas.files.vary.keys import Keys
from fracas.web.builder.balance.day_picker import DayPicker
from fracas.web.builder.balance.panel import Panel, R
from fracas.web.builder.balance.questions import ChosenDay, GauntletQuestion
from fracas.web.builder.draft import Draft


class DayPanel(Panel[R]):
    def __init__(self, draft: Draft, day: DayPicker) -> None:
        self.day = day
        super().__init__(draft)

    @property
    def unit(self) -> str:
        return "day" if len(self.day.fights) > 1 else "fight"

    def draw_form(self) -> None:
        self.holder = ui.element()

    def offer(self, keys: Keys) -> None:
        self.day.show_in(self.holder)
        chosen = self.day.chosen
        with self.showing_errors():
            fights = [keys.encounter] if chosen == ChosenDay() else chosen.load(self.draft.frozen())
            self.offer_day(DayKeys(fights))

    def offer_day(self, day: DayKeys) -> None:
        """Bring any menus of the form up to date with the day's fights."""


class GauntletPanel(DayPanel[Gauntlet]):
    name = "Gauntlet"
    purpose = "Can this party last the day?"

    @property
    def unit(self) -> str:
        return "day"

    def question(self) -> GauntletQuestion:
        return GauntletQuestion(day=self.day.chosen)
