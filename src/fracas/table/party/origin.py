"""What a save knows of its party's past: whose file is which, and how each began the fight."""

import hashlib
import json
import os
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.game.amendment import Amendment
from fracas.core.live.saving import Data
from fracas.core.text.words import quoted
from fracas.files import recipe_of
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.finding import is_roster
from fracas.files.schema.longhand import whole_numbers
from fracas.files.vary.travelling_party import party_names
from fracas.table.commands.history import copy_so_far
from fracas.table.party.homes import first_written_in, homes_of
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.storage.save import looks_like_a_save
from fracas.table.views.export import own_sheet

FACT = "party"
Sheets = dict[str, Data]  # By name, each as a file would give it.


@dataclass
class Origin:
    id: str  # The fight's, in a party's history.
    began: Sheets
    homes: dict[str, str] = field(default_factory=dict)  # Each one's file, from the save's folder.
    came_from: dict[str, str] = field(default_factory=dict)  # In words, for those with no home.
    # The `id`, `what` and `began` of each save that the party came here by way of.
    earlier: list[Data] = field(default_factory=list)
    # Once it has been settled: how they `ended`, what was `written` where, and if that `is_done`.
    ended: Sheets = field(default_factory=dict)
    written: dict[str, Data] = field(default_factory=dict)
    is_done: bool = False

    @classmethod
    def read(cls, saved: SavedFight) -> "Origin":
        with saved.reading():
            if FACT in saved.save.fact_keys():
                return cls(**saved.save.fact(FACT))
            start = json.dumps([saved.setup.seed, saved.save.state(0)]).encode()
            began = sheets_in(saved.at(0, []).working_copy())
        came_from = dict.fromkeys(began, "a file that this save doesn't name")
        return cls(hashlib.sha256(start).hexdigest()[:12], began, came_from=came_from)

    def write(self, saved: SavedFight) -> None:
        with saved.save.transaction(write=True):
            saved.save.set_fact(FACT, asdict(self))

    def follow(self, old: str, new: str) -> bool:
        """Whether it had anything to do with that file, which has been renamed."""
        is_ours = old in self.homes.values()
        self.homes = {name: new if home == old else home for name, home in self.homes.items()}
        self.written = {new if home == old else home: e for home, e in self.written.items()}
        return is_ours


def origin_of(encounter: Encounter, work: WorkingCopy, save: Path) -> Origin:
    """Of a fight that is yet to start."""
    has_party = encounter.recipe is not None and any(e.player for e in encounter.everyone)
    names = party_names(encounter) if has_party else []
    origin = Origin(os.urandom(6).hex(), sheets_in(work, names))
    homes, by_way_of = homes_of(encounter, names), None
    for name in names:
        origin.began[name] = as_it_came(work, name, origin.began[name])
        path = first_written_in(recipe_of(encounter).sources[name])
        if name in homes:
            origin.homes[name] = seen_from(save, homes[name])
        elif path.parent == EXAMPLES:
            origin.came_from[name] = f"the example {path.stem}"
        elif is_roster(path):
            origin.came_from[name] = f"the roster {path.name}"
        elif looks_like_a_save(path):
            by_way_of = path
    if by_way_of is not None:
        with suppress(InputError), closing(SavedFight(by_way_of)) as last:
            carry_on(origin, last, save)
    return origin


def as_it_came(work: WorkingCopy, name: str, sheet: Data) -> Data:
    """Harm that the encounter starts it with is a part of what the fight does to it."""
    if (amended := work.seat(work.named[name]).amended) is None:
        return sheet
    amendment = Amendment(**amended["by"])
    harm = {"health", *work.setup.engine.sheet_form.harm_keys} & amendment.changes.keys()
    own = {key: value for key, value in amendment.own.items() if key in harm}
    if own.get("health") == amendment.full_health:
        del own["health"]
    return {key: value for key, value in sheet.items() if key not in harm} | own


def carry_on(origin: Origin, last: SavedFight, save: Path) -> None:
    """A party that comes from a save still belongs to the files that it had there."""
    before, work = Origin.read(last), as_it_ended(last)
    folder = last.save.place.parent
    origin.homes = {name: seen_from(save, folder / home) for name, home in before.homes.items()}
    origin.came_from = before.came_from
    origin.earlier = [*before.earlier, {"id": before.id, "what": told(work), "began": before.began}]
    # Any rest since then is a part of this fight's changes.
    origin.began |= {name: e for name, e in sheets_in(work).items() if name in origin.began}


def seen_from(save: Path, path: Path) -> str:
    """So that a folder can be moved whole."""
    with suppress(ValueError):  # On Windows, it may be on another drive.
        path = Path(os.path.relpath(path.resolve(), save.resolve().parent))
    return path.as_posix()


def sheets_in(work: WorkingCopy, allies: list[str] | None = None) -> Sheets:
    """Of the player characters and those others, less what the encounter amended."""
    party = [e for e in work.fight.combatants if e.entrant.player or e.name in (allies or ())]
    return {each.name: plain_sheet(own_sheet(work, each)) for each in party}


def plain_sheet(sheet: Data) -> Data:
    """The same, whether or not it has been through a save."""
    plain: Data = whole_numbers(json.loads(json.dumps(sheet)))
    return plain


def as_it_ended(saved: SavedFight) -> WorkingCopy:
    with saved.reading():
        work, prompt = saved.working_copy(), saved.cursor.prompt
        if prompt and copy_so_far(saved).fight.over and not work.fight.over:
            raise InputError(
                f"{saved.save.path.name} has ended on a question: {quoted(prompt.text, 120)} "
                "Resume it and answer, or the party would leave without what it has won."
            )
    return work


def told(work: WorkingCopy) -> str:
    """The fight, as a line of a party's history."""
    fight = work.fight
    if not fight.over:
        return f"{work.setup.name}: broken off in round {fight.round}"
    ours = {each.entrant.side for each in fight.combatants if each.entrant.player}
    outcome = "won" if fight.winner in ours else "lost" if fight.winner else "drawn"
    return f"{work.setup.name}: {outcome} in round {fight.round}"
