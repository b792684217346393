"""Who is at a screen, and what they may do from it."""

from dataclasses import dataclass

from fracas.core.combat.combatant import Combatant
from fracas.table.state.drafts import GM, Prompt
from fracas.table.state.working_copy import Stage
from fracas.table.views.summary import Sight

NO_SIDE = ""


@dataclass(frozen=True)
class Viewer:
    is_gm: bool = False
    combatants: tuple[str, ...] = ()  # A player's.
    is_shared: bool = False  # A screen that all the players can see.

    def holds(self, combatant: Combatant) -> bool:
        return self.is_gm or combatant.name in self.combatants

    def sight(self, stage: Stage) -> Sight:
        if self.is_gm:
            return Sight(stage, None)
        if self.is_shared:
            sides = {each.entrant.side for each in stage.fight.combatants if each.entrant.player}
            return Sight(stage, sides.pop() if len(sides) == 1 else NO_SIDE)
        held = (each for each in (stage.fight.acting, *stage.present) if self.holds(each))
        return Sight(stage, next((each.entrant.side for each in held), NO_SIDE))

    def actor(self, stage: Stage, prompt: Prompt | None) -> Combatant | None:
        """Whose actions this viewer may give now."""
        actor: Combatant = stage.fight.acting
        if self.is_gm and prompt is not None and prompt.actor != GM:
            actor = stage.fight.combatants[prompt.actor]
        return actor if stage.started and not stage.fight.over and self.holds(actor) else None


def in_sight(sight: Sight) -> list[Combatant]:
    """A screen names a combatant by its place here, since two may share a disguise."""
    listed = [each for each in sight.stage.present if sight.sees(each)]
    if sight.side is None:
        listed += [each for each in sight.stage.fight.combatants if sight.stage.seat(each).absent]
    return listed
