"""A party's chance in one encounter, or in several in a row."""

import time
from dataclasses import dataclass

import fracas
from fracas.core.combat.encounter import Encounter
from fracas.core.live.saving import Data
from fracas.files import fingerprint
from fracas.web.server.folder import Folder

FIGHTS = 2_000
SECONDS_A_FIGHT = 3.0  # After which fewer will have to do.
SEED = 1  # Always the same dice, so that a figure moves only when the files do.


@dataclass(frozen=True)
class Outlook:
    folder: Folder
    party: str
    names: tuple[str, ...]
    rests: tuple[str, ...] = ()  # Between each and the next.

    def load(self) -> tuple[str, list[Encounter]]:
        """With a digest of all that the answer rests on."""
        party = self.folder.read(self.party)
        fights = [self.folder.load(name, party) for name in self.names]
        return " ".join(map(fingerprint, fights)), fights

    def work_out(self) -> tuple[str, Data]:
        digest, fights = self.load()
        deadline = time.monotonic() + SECONDS_A_FIGHT * len(fights)
        options: Data = {"seed": SEED, "jobs": 1, "progress": lambda _: time.monotonic() < deadline}
        if len(fights) == 1:
            one = fracas.simulate(fights[0], FIGHTS, spread=False, **options)
            return digest, {"wins": one.chance(), "death": one.player_death, "fights": one.fights}
        rests = [each or "none" for each in self.rests]
        day = fracas.gauntlet(fights, FIGHTS, rest=rests, **options)
        return digest, {"wins": day.survived[-1], "death": day.player_death, "fights": day.fights}
