"""A PoW fight."""

from fracas.core.combat.encounter import Encounter
from fracas.core.combat.fight import Fight
from fracas.core.dice.source import Source
from fracas.core.text.names import look_up
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.find import Find
from fracas.games.pow.state.house import House
from fracas.games.pow.state.lore import Lore, common_name
from fracas.games.pow.state.reporter import PowReporter
from fracas.games.pow.state.sheet import Ploy, Setting


class PowFight(Fight[Fighter, PowReporter]):
    def __init__(self, encounter: Encounter, source: Source, report: PowReporter) -> None:
        fighters: list[Fighter] = []
        lores: list[dict[str, Lore]] = [{} for _ in encounter.sides]
        has_players = False
        for entrant in encounter.combatants:
            side, name = (
                encounter.side_numbers[entrant.side],
                common_name(entrant.alias or entrant.name),
            )
            lore = lores[side].get(name)
            if lore is None:
                lore = lores[side][name] = Lore()
            fighters.append(Fighter(entrant, len(fighters), side, lore))
            has_players = has_players or entrant.player
        for fighter in fighters:
            fighter.range_is_secret = has_players and not fighter.entrant.player
        super().__init__(encounter, fighters, source, report)
        house, setting = encounter.house, encounter.setting
        assert isinstance(house, House)
        assert isinstance(setting, Setting)
        self.house = house
        self.party = encounter.side_numbers[encounter.party]
        self.ploys = setting.ploys
        self.ploys_used: list[str] = []  # A name for each use.
        self.aid_given_in = -1  # Until then, no one need be looked at for drawing attention.
        self.finds: list[Find] = []

    def ploy(self, name: str) -> Ploy:
        return look_up(name, {ploy.name: ploy for ploy in self.ploys}, "ploy")
