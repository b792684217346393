"""Who is at a screen, and what they may do from it."""

from dataclasses import dataclass

from fracas.core.combat.combatant import Combatant
from fracas.table.state.pending_commands import GM, Prompt
from fracas.table.state.sight import NO_SIDE
from fracas.table.state.working_copy import WorkingCopy


@dataclass(frozen=True)
class Viewer:
    is_gm: bool = False
    combatants: tuple[str, ...] = ()  # A player's.
    is_shared: bool = False  # A screen that all the players can see.

    def holds(self, combatant: Combatant) -> bool:
        return self.is_gm or combatant.name in self.combatants

    def side(self, work: WorkingCopy) -> str | None:
        if self.is_gm:
            return None
        if self.is_shared:
            sides = {each.entrant.side for each in work.fight.combatants if each.entrant.player}
            return sides.pop() if len(sides) == 1 else NO_SIDE
        held = filter(self.holds, (work.fight.acting, *work.present))
        return next((each.entrant.side for each in held), NO_SIDE)

    def actor(self, work: WorkingCopy, prompt: Prompt | None) -> Combatant | None:
        """Whose actions this viewer may give now."""
        actor = work.fight.acting
        if self.is_gm and prompt is not None and prompt.actor != GM:
            actor = work.fight.combatants[prompt.actor]
        return actor if work.under_way and self.holds(actor) else None
