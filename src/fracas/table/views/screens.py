"""All that each viewer's screen shows, as plain data, from one reading of the save."""

from contextlib import suppress

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import IllegalAction
from fracas.core.game.description import find_game
from fracas.core.live.play import Data
from fracas.table.commands.steps import stage_so_far
from fracas.table.commands.verb import Verb
from fracas.table.state.live_fight import Journal
from fracas.table.state.working_copy import Stage
from fracas.table.views import battle_map, forecast
from fracas.table.views.log import Chronicle
from fracas.table.views.menus import Menu
from fracas.table.views.summary import Sight, as_things_stand, renamed
from fracas.table.views.viewers import Viewer, in_sight


class Screens:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.chronicle = Chronicle(journal)
        self.notice = find_game(journal.ground.game).notice
        self.revision = -1
        self.stage: Stage
        self.by_side: dict[str | None, Data] = {}
        self.by_viewer: dict[Viewer, Data] = {}

    def catch_up(self) -> Stage:
        """Call it while the journal is being read. The stage is only to look at."""
        if self.revision != self.journal.cursor.revision:
            self.stage, self.by_side, self.by_viewer = stage_so_far(self.journal), {}, {}
            self.revision = self.journal.cursor.revision
        return self.stage

    def of(self, viewers: list[Viewer]) -> list[Data]:
        with self.journal.reading():
            self.catch_up()
            for viewer in viewers:
                if viewer not in self.by_viewer:
                    self.by_viewer[viewer] = self.screen(viewer)
        return [self.by_viewer[viewer] for viewer in viewers]

    def screen(self, viewer: Viewer) -> Data:
        sight = viewer.sight(self.stage)
        if sight.side not in self.by_side:
            self.by_side[sight.side] = self.shared(sight)
        shared = self.by_side[sight.side]
        return shared | self.own(viewer, sight, shared["question"])

    def shared(self, sight: Sight) -> Data:
        """What is the same for everyone on a side."""
        stage, cursor = self.stage, self.journal.cursor
        view = as_things_stand(sight, cursor)
        listed = in_sight(sight)
        view["acting"] = listed.index(stage.fight.acting) if self.is_listed(view) else None
        view["waiting"] = bool(cursor.drafts)
        view["notice"] = self.notice
        view |= battle_map.plan_of(sight) or {"ground": None, "tokens": [], "marks": {}}
        # In the order of the file, so that a side's color stays put as the turn order changes.
        seen = (each for each in stage.fight.combatants if each in listed)
        view["sides"] = list(dict.fromkeys(each.entrant.side for each in seen))
        if sight.side is None:
            menu = Menu(sight, stage.fight.acting)
            view["rulings"] = [menu.form(e) for e in menu.actions().values() if isinstance(e, Verb)]
            view["how_to_check"] = stage.live.how_to_check
            view["can_undo"] = bool(cursor.head or cursor.drafts)
        view = renamed(sight, view)
        if view["name"] != stage.ground.name:  # A false name in the title would stand out.
            view["name"] = "The fight"
        return view | {"log": self.chronicle.lines(sight)}

    def is_listed(self, view: Data) -> bool:
        return view["turn"] is not None and not self.stage.seat(self.stage.fight.acting).absent

    def own(self, viewer: Viewer, sight: Sight, question: Data | None) -> Data:
        stage, listed = self.stage, in_sight(sight)
        mine = [] if viewer.is_gm else [each for each in listed if viewer.holds(each)]
        seats = [stage.seat(each) for each in mine]
        own: Data = {"mine": [listed.index(each) for each in mine], "actions": []}
        own |= {"actor": None, "targets": []}
        own["real_dice"] = all(seat.real_dice for seat in seats) if seats else None
        if (actor := viewer.actor(stage, self.journal.cursor.prompt)) in listed and actor:
            own |= renamed(sight, {"actions": Menu(sight, actor).offered()})
            own |= {"actor": listed.index(actor), "targets": self.targets(sight, actor)}
        else:
            own["marks"] = {}  # They are for the one who can move, and are slow to paint.
        is_asked = question and (viewer.is_gm or question["who"] in viewer.combatants)
        return own | {"question": question if is_asked else None}

    def targets(self, sight: Sight, actor: Combatant) -> list[Data | None]:
        """For each one in sight that is an enemy. A chance would betray figures to a player."""
        stage, found = self.stage, {}
        chances = forecast.hit_chances(stage, actor) if sight.side is None else None
        for each in stage.fight.enemies(actor):
            with suppress(IllegalAction):  # It has nothing to attack with.
                target: Data = {"is_far": not stage.live.in_range(stage.fight, actor, each, "")}
                if chances is not None:
                    target["chance"] = chances.get(each.name)
                found[each.index] = target
        return [found.get(each.index) for each in in_sight(sight)]
