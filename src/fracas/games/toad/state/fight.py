"""A ToAd fight."""

from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.fight import Fight
from fracas.core.dice.source import Source
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.house import House
from fracas.games.toad.state.reporter import ToadReporter


class ToadFight(Fight[Fighter, ToadReporter]):
    def __init__(self, encounter: Encounter, source: Source, report: ToadReporter) -> None:
        fighters: list[Fighter] = []
        self.anyone_hidden = False  # While no one is, no one need be looked for.
        for entrant in encounter.combatants:
            fighter = Fighter(entrant, len(fighters), encounter.side_numbers[entrant.side])
            self.anyone_hidden = self.anyone_hidden or fighter.has(HIDDEN)
            fighters.append(fighter)
        super().__init__(encounter, fighters, source, report)
        house = encounter.house
        assert isinstance(house, House)
        self.house = house
        self.stirred_in = 0  # The last round in which anything was happening.

    def seen_by(self, fighter: Fighter) -> list[Fighter]:
        """Its enemies who are up and not hidden. Don't change the list."""
        enemies = self.enemies(fighter)
        return [each for each in enemies if not each.has(HIDDEN)] if self.anyone_hidden else enemies
