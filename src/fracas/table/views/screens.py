"""Who is at each screen, and all that it shows, as plain data from one reading of the save."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import NotRequired, TypedDict, cast

from fracas.core.combat.combatant import UP, Combatant
from fracas.core.events.records import FightEnded
from fracas.core.game.description import find_game
from fracas.core.text.names import same_side
from fracas.files.schema.forms import usual_side
from fracas.table.commands.history import copy_so_far
from fracas.table.state.pending_commands import GM, Prompt
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.sight import NO_SIDE, Sight
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.views.battle_map import BattleMap, map_of
from fracas.table.views.forms import Form
from fracas.table.views.menus import Menu
from fracas.table.views.pickers import every_form, with_pickers
from fracas.table.views.questions import asking, awaited, is_a_slip_still
from fracas.table.views.scenes import Scene, scene_for
from fracas.table.views.story import Line, Story, latest_in
from fracas.table.views.summary import View, as_things_stand, checksum
from fracas.table.views.targets import Target, targets_of


@dataclass(frozen=True)
class Viewer:
    is_gm: bool = False
    combatants: tuple[str, ...] = ()  # A player's.
    is_shared: bool = False  # A screen that all the players can see.
    enemies: tuple[str, ...] = ()  # Those of its combatants that the GM lets it play as enemies.

    def seated_at(self, work: WorkingCopy) -> "Viewer":
        """Without any enemy who only happens to have the name of one of its combatants."""
        barred = set(enemies_in(work)) - set(self.enemies)
        held, everyone = [e for e in self.combatants if e not in barred], work.fight.combatants
        for each in everyone:  # With those that they have summoned.
            summoner = everyone[each.played_by]
            if summoner is not each and summoner.name in held and summoner.side == each.side:
                held.append(each.name)
        return replace(self, combatants=tuple(held))

    def holds(self, combatant: Combatant) -> bool:
        return self.is_gm or combatant.name in self.combatants

    def side(self, work: WorkingCopy) -> str | None:
        if self.is_gm:
            return None
        if self.is_shared:
            sides = {each.entrant.side for each in work.fight.combatants if each.entrant.player}
            return sides.pop() if len(sides) == 1 else NO_SIDE
        held = filter(self.holds, (work.fight.acting, *work.present, *work.waves))
        return next((each.entrant.side for each in held), NO_SIDE)

    def actor(self, work: WorkingCopy, prompt: Prompt | None) -> Combatant | None:
        """Whose actions this viewer may give now."""
        actor = work.fight.acting
        if self.is_gm and prompt is not None and prompt.actor != GM:
            actor = work.fight.combatants[prompt.actor]
        can_go_on = work.under_way if self.is_gm else work.has_a_turn
        return actor if can_go_on and self.holds(actor) else None


def enemies_in(work: WorkingCopy) -> list[str]:
    """All but the player characters, and those on the side that has the most of them."""
    everyone = [each.entrant for each in work.fight.combatants]
    sides = Counter(each.side for each in everyone if each.player)
    so_called = (side for side in work.fight.encounter.sides if same_side(side, usual_side(True)))
    party = max(sides, key=sides.__getitem__, default=next(so_called, None))
    return [each.name for each in everyone if not each.player and each.side != party]


class OffTurn(TypedDict):
    """What one of a player's own can do, whoever's turn it is."""

    actor: int
    actions: list[Form]


class SideScreen(View, BattleMap):
    """What is the same for everyone on a side. Each `int` is a place among those in sight."""

    acting: int | None
    awaited: str
    latest: list[Line]
    sides: list[str]


class Screen(SideScreen):
    mine: list[int]
    real_dice: bool | None
    actor: int | None
    actions: list[Form]
    off_turn: list[OffTurn]
    targets: list[Target | None]
    can_cancel: bool
    forms: NotRequired[list[Form]]  # For the GM, as are the rest.
    how_to_damage: NotRequired[str]
    can_undo: NotRequired[bool]
    can_redo: NotRequired[bool]
    can_go_on: NotRequired[bool]  # It was over, but an enemy has come since.


class Screens:
    """Each is worked out once for a revision."""

    def __init__(self, saved: SavedFight) -> None:
        self.saved = saved
        self.revision = -1
        self.work: WorkingCopy
        self.by_side: dict[str | None, tuple[Scene, SideScreen]] = {}
        self.by_viewer: dict[Viewer, Screen] = {}
        self.stories: dict[str | None, Story] = defaultdict(Story)
        self.forms: list[Form] = []  # They are the same all through a fight.

    def catch_up(self, viewer: Viewer) -> tuple[Viewer, Scene]:
        """Call it while the save is being read. Gives the viewer as seated in this fight."""
        if self.revision != self.saved.cursor.revision:
            self.work = (
                copy_so_far(self.saved) if self.saved.cursor.prompt else self.saved.present()
            )
            self.by_side, self.by_viewer = {}, {}
            self.revision = self.saved.cursor.revision
        seated = viewer.seated_at(self.work)
        if (side := seated.side(self.work)) not in self.by_side:
            scene = scene_for(self.saved, side, self.work)
            self.by_side[side] = scene, self.shared(scene)
        scene, shared = self.by_side[side]
        if viewer not in self.by_viewer:
            screen = self.by_viewer[viewer] = screen_of(seated, scene, shared)
            if viewer.is_gm:
                self.add_the_gms(screen, scene)
        return seated, scene

    def of(self, viewers: list[Viewer]) -> list[Screen]:
        with self.saved.reading():
            for viewer in viewers:
                if viewer not in self.by_viewer or self.revision != self.saved.cursor.revision:
                    self.catch_up(viewer)
        return [self.by_viewer[viewer] for viewer in viewers]

    def shared(self, scene: Scene) -> SideScreen:
        sight, view = scene.sight, as_things_stand(scene)
        story = self.stories[sight.side].of(scene)
        view["notice"], view["log"] = find_game(view["game"]).notice, [e.text for e in story]
        view["question"] = view["question"] and asking(scene, view["question"])
        # In the order of the file, so that a side's color stays put as the turn order changes.
        seen = sorted(sight.listed, key=lambda each: each.index)
        shared: SideScreen = {
            **view,
            **map_of(sight),
            "acting": next((n for n, e in enumerate(sight.listed) if e is sight.acting), None),
            "awaited": awaited(scene),
            "latest": latest_in(story),
            "sides": list(dict.fromkeys(map(sight.side_of, seen))),
        }
        if not sight.is_gm:
            shared["revision"] = checksum(shared | {"question": None, "marks": None, "tiles": None})
        return shared

    def add_the_gms(self, screen: Screen, scene: Scene) -> None:
        fight, rulings = scene.work.fight, scene.work.live.rulings
        self.forms = screen["forms"] = self.forms or every_form(Menu(scene.sight, fight.acting))
        screen["how_to_damage"] = rulings.how_to_damage
        screen["can_undo"] = bool(scene.saved.cursor.head or scene.prompt)
        screen["can_redo"] = scene.saved.can_redo()
        screen["can_go_on"] = fight.over and not scene.prompt and was_reopened(scene)


def was_reopened(scene: Scene) -> bool:
    """One that the GM ended with two sides up stays ended, unless more have come."""
    fight = scene.work.fight
    if fight.decided:
        return False
    ended = [event for event, _ in scene.saved.log() if isinstance(event, FightEnded)]
    were_up = {each.name for each in ended[-1].combatants if each.state == UP} if ended else set()
    return any(each.up and each.name not in were_up for each in fight.combatants)


def screen_of(viewer: Viewer, scene: Scene, shared: SideScreen) -> Screen:
    work, sight, listed = scene.work, scene.sight, scene.sight.listed
    mine = [] if viewer.is_gm else list(filter(viewer.holds, listed))
    actor, question = viewer.actor(work, scene.prompt), shared["question"]
    actor = actor if actor in listed else None
    menu = Menu(sight, actor or work.fight.acting)
    is_asked = question and (viewer.is_gm or question["who"] in viewer.combatants)
    own = {
        "mine": list(map(listed.index, mine)),
        "real_dice": all(work.seat(each).real_dice for each in mine) if mine else None,
        "actor": listed.index(actor) if actor else None,
        "actions": menu.offered() if actor else [],
        "off_turn": off_turn_of(sight, mine) if work.has_a_turn else [],
        "targets": targets_of(menu) if actor else [],
        "can_cancel": actor is not None and is_a_slip_still(scene),
        "marks": shared["marks"] if actor else {},  # They are slow to paint.
        "question": question if is_asked else None,
    }
    if not viewer.is_gm:
        own["revision"] = checksum([shared["revision"], own])
    return cast("Screen", shared | own)


def off_turn_of(sight: Sight, mine: list[Combatant]) -> list[OffTurn]:
    menus = [Menu(sight, each, only_off_turn=True) for each in mine]
    return [
        OffTurn(
            actor=sight.listed.index(menu.actor),
            actions=[with_pickers(menu, ways.action, []) for ways in menu.open.values()],
        )
        for menu in menus
        if menu.open
    ]
