"""Who is at each screen, and all that it shows, as plain data from one reading of the save."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import NotRequired, TypedDict, cast

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import IllegalAction
from fracas.core.game.description import find_game
from fracas.table.commands.history import copy_so_far
from fracas.table.state.pending_commands import GM, Prompt
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.sight import NO_SIDE, Sight
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.views import forecast
from fracas.table.views.battle_map import BattleMap, map_of
from fracas.table.views.menus import Form, Menu
from fracas.table.views.summary import View, as_things_stand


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
        can_go_on = work.under_way if self.is_gm else work.has_a_turn
        return actor if can_go_on and self.holds(actor) else None


class Target(TypedDict):
    is_far: bool
    chance: NotRequired[float | None]  # It would betray figures to a player.


class SideScreen(View, BattleMap):
    """What is the same for everyone on a side. Each `int` is a place among those in sight."""

    acting: int | None
    waiting: bool
    sides: list[str]


class Screen(SideScreen):
    mine: list[int]
    real_dice: bool | None
    actor: int | None
    actions: list[Form]
    targets: list[Target | None]
    rulings: NotRequired[list[Form]]  # For the GM, as are the rest.
    how_to_check: NotRequired[str]
    can_undo: NotRequired[bool]


class Screens:
    """Each is worked out once for a revision, and each step of the log is worded once."""

    def __init__(self, saved: SavedFight) -> None:
        self.saved = saved
        self.revision = -1
        self.work: WorkingCopy
        self.by_side: dict[str | None, tuple[Sight, SideScreen]] = {}
        self.by_viewer: dict[Viewer, Screen] = {}
        self.logs: dict[str | None, tuple[Hashable, dict[bytes, list[str]]]] = {}

    def catch_up(self) -> WorkingCopy:
        """Call it while the save is being read. The copy is only to look at."""
        if self.revision != self.saved.cursor.revision:
            self.work, self.by_side, self.by_viewer = copy_so_far(self.saved), {}, {}
            self.revision = self.saved.cursor.revision
        return self.work

    def of(self, viewers: list[Viewer]) -> list[Screen]:
        with self.saved.reading():
            work = self.catch_up()
            for viewer in viewers:
                if (side := viewer.side(work)) not in self.by_side:
                    sight = Sight(work, side)
                    self.by_side[side] = sight, self.shared(sight)
                if viewer not in self.by_viewer:
                    self.by_viewer[viewer] = self.screen(viewer, *self.by_side[side])
        return [self.by_viewer[viewer] for viewer in viewers]

    def shared(self, sight: Sight) -> SideScreen:
        work, view = self.work, as_things_stand(self.saved, sight)
        view["notice"], view["log"] = find_game(work.setup.game).notice, self.log(sight)
        is_listed = view["turn"] is not None and not work.seat(work.fight.acting).absent
        # In the order of the file, so that a side's color stays put as the turn order changes.
        seen = sorted(sight.listed, key=lambda each: each.index)
        return {
            **view,
            **map_of(sight),
            "acting": sight.listed.index(work.fight.acting) if is_listed else None,
            "waiting": bool(self.saved.cursor.drafts),
            "sides": list(dict.fromkeys(map(sight.side_of, seen))),
        }

    def log(self, sight: Sight) -> list[str]:
        footing, steps = self.logs.get(sight.side, (None, {}))
        if footing != sight.footing:
            steps = {}
        self.logs[sight.side] = sight.footing, steps
        lines = []
        for packed in self.saved.packed_steps():
            if packed not in steps:
                steps[packed] = [sight.tell(*each) for each in self.saved.events_in(packed)]
            lines += steps[packed]
        return list(filter(None, [*lines, *map(sight.tell, self.saved.unfinished_events())]))

    def screen(self, viewer: Viewer, sight: Sight, shared: SideScreen) -> Screen:
        work, cursor, listed = self.work, self.saved.cursor, sight.listed
        mine = [] if viewer.is_gm else list(filter(viewer.holds, listed))
        actor, question = viewer.actor(work, cursor.prompt), shared["question"]
        actor = actor if actor in listed else None
        menu = Menu(sight, actor or work.fight.acting)
        is_asked = question and (viewer.is_gm or question["who"] in viewer.combatants)
        screen = cast("Screen", dict(shared)) | {
            "mine": list(map(listed.index, mine)),
            "real_dice": all(work.seat(each).real_dice for each in mine) if mine else None,
            "actor": listed.index(actor) if actor else None,
            "actions": menu.offered() if actor else [],
            "targets": targets_of(sight, actor) if actor else [],
            "marks": shared["marks"] if actor else {},  # They are slow to paint.
            "question": question if is_asked else None,
        }
        if viewer.is_gm:
            screen["rulings"] = menu.rulings(screen["actions"])
            screen["how_to_check"] = work.live.rulings.how_to_check
            screen["can_undo"] = bool(cursor.head or cursor.drafts)
        return screen


def targets_of(sight: Sight, actor: Combatant) -> list[Target | None]:
    """For each one in sight that is an enemy."""
    work, found = sight.work, {}
    chances = forecast.hit_chances(work, actor) if sight.is_gm else None
    for each in work.fight.enemies(actor):
        with suppress(IllegalAction):  # It has nothing to attack with.
            found[each] = Target(is_far=not work.live.map.in_range(work.fight, actor, each))
            if chances is not None:
                found[each]["chance"] = chances.get(each.name)
    return [found.get(each) for each in sight.listed]
