"""An opponent bars the way on its left and right, as well as where it stands."""

from fracas.core.combat.targets import facing
from fracas.core.map.board import Passing
from fracas.core.map.grid import NO_DIRECTION
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter


class NoPassing(Passing):
    def __init__(self, fight: ToadFight, mover: Fighter) -> None:
        super().__init__()
        self.fight = fight
        self.is_guarded = not mover.sheet.slips_past

    def stops(self, enemy: int, direction: int) -> bool:
        ahead = facing(self.fight, self.fight.combatants[enemy])
        return ahead != NO_DIRECTION and (direction - ahead) % 4 == 2
