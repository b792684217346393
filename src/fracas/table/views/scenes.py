"""Which moment of the fight a side is shown.

While the fight waits on someone whom they can't see, it is the last moment at which it didn't. So
they are sent nothing that they wouldn't have been sent if that one weren't there.
"""

from dataclasses import replace

from fracas.core.combat.combatant import Combatant
from fracas.table.commands.history import copy_so_far, rehearse
from fracas.table.state.known_ground import KnownGround
from fracas.table.state.pending_commands import GM, REAL, Draft, command_in
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.sight import Sight
from fracas.table.state.working_copy import WorkingCopy


class Scene:
    """One moment, in one side's sight. It is only to look at, while the save is being read."""

    def __init__(self, saved: SavedFight, side: str | None, work: WorkingCopy | None = None):
        self.saved, self.prompt = saved, saved.cursor.prompt
        self.work = work or copy_so_far(saved)
        self.sight = Sight(self.work, side)

    @property
    def asked(self) -> Combatant | None:
        """None for the GM, and for a newcomer whose command no longer gets that far."""
        everyone, who = self.work.fight.combatants, self.prompt.who if self.prompt else GM
        return everyone[who] if GM < who < len(everyone) else None

    @property
    def waits_on_the_unseen(self) -> bool:
        if self.asked is not None:
            return not self.sight.sees(self.asked)
        return self.work.has_a_turn and not self.sight.sees(self.work.fight.acting)

    def before(self) -> "Scene | None":
        """The latest command at the last of its questions that anyone saw, or else not given."""
        head, drafts = self.saved.cursor.head, self.saved.cursor.drafts
        if drafts:
            *drafts, latest = drafts
        elif head > 0:
            head, step = head - 1, self.saved.latest_step()
            latest = Draft(step["text"], head, base=step["base"], answers=step["answers"])
            latest.command, latest.seen_at = command_in(step.get("command")), step.get("seen_at")
        else:
            return None
        if latest.seen_at is not None:
            answers = latest.answers[: latest.seen_at]
            then = replace(latest, answers=answers, typed=[], next_roll=REAL, seen_at=None)
            saved = self.saved.at(head, [*drafts, then])
            work, asked = rehearse(saved)
            if asked is not None:
                then.prompt, then.events = asked.prompt, work.setup.codec.encode(work.log.events)
                then.fogged = work.log.fogged
                return Scene(saved, self.sight.side, work)
        return Scene(self.saved.at(head, drafts), self.sight.side)

    def all_that_shows(self, since: int) -> object:
        """With what was told after that step."""
        sight, state = self.sight, self.work.state()
        records = [state["combatants"][each.index] for each in sight.listed]
        told = list(
            filter(None, (sight.hindsight.tell(*each) for each in self.saved.log(since + 1)))
        )
        return told, records, KnownGround(sight).as_it_shows, self.asked and self.prompt


def scene_for(saved: SavedFight, side: str | None, present: WorkingCopy) -> Scene:
    scene = Scene(saved, side, present)
    while scene.waits_on_the_unseen and (before := scene.before()):
        since = before.saved.cursor.head
        led_to_the_wait = scene.asked is not None or scene.work.turn != before.work.turn
        if not led_to_the_wait and scene.all_that_shows(since) != before.all_that_shows(since):
            break
        scene = before
    return scene
