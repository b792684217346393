"""A ToAd fight."""

from fracas.core.combat.combatant import nearest_few
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.fight import Fight
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.core.map.grid import WATER, Square
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.house import House


class ToadFight(Fight[Fighter]):
    def __init__(
        self, encounter: Encounter, fighters: list[Fighter], source: Source, log: Log
    ) -> None:
        super().__init__(encounter, fighters, source, log)
        self.house: House = encounter.house
        self.stirred_in = 0  # The last round in which anything was happening.
        # While no one is, no one need be looked for.
        self.anyone_hidden = any(fighter.has(HIDDEN) for fighter in fighters)
        grid = encounter.grid
        self.may_be_wet = encounter.scenario.ground == WATER if grid is None else grid.is_rough

    def twin(self, everyone: list[Fighter], source: Source, log: Log) -> "ToadFight":
        twin = ToadFight(self.encounter, everyone, source, log)
        twin.house = self.house
        twin.stirred_in = self.stirred_in
        twin.anyone_hidden = self.anyone_hidden
        twin.may_be_wet = self.may_be_wet
        return twin

    def seen_by(self, fighter: Fighter) -> list[Fighter]:
        """Its enemies who are up and not hidden. Don't change the list."""
        enemies = self.enemies(fighter)
        return [each for each in enemies if not each.has(HIDDEN)] if self.anyone_hidden else enemies

    def nearest_seen(self, fighter: Fighter, count: int, to: Square) -> list[Fighter]:
        """Those of `seen_by` that are nearest to a square."""
        if self.anyone_hidden:
            return nearest_few(to, self.seen_by(fighter), count)
        return self.nearest_enemies(fighter, count, to)
