"""The log as each side may read it, worded once for each step and then remembered."""

from collections.abc import Hashable
from typing import Any

from fracas.table.state.live_fight import Journal
from fracas.table.views.summary import Sight, renamed, tell


class Chronicle:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        # By side: what it knew of everyone, and on that footing, each packed step's lines.
        self.told: dict[str | None, tuple[Hashable, dict[bytes, list[str]]]] = {}

    def lines(self, sight: Sight) -> list[str]:
        """Call it while the journal is being read."""
        save, cursor = self.journal.save, self.journal.cursor
        everyone = sight.stage.fight.combatants
        known = [(e.name, sight.calls(e), sight.knows(e), sight.is_own(e)) for e in everyone]
        footing = None if sight.side is None else tuple(known)
        was, steps = self.told.get(sight.side, (footing, {}))
        if was != footing:
            steps = {}
        self.told[sight.side] = footing, steps
        lines: list[str] = []
        for packed in save.packed_commands(cursor.head):
            if packed not in steps:
                command = save.unpack(packed)
                steps[packed] = self.word(sight, command["events"], command["hidden"])
            lines += steps[packed]
        for draft in cursor.drafts:
            lines += self.word(sight, draft.events, [])
        return lines

    def word(self, sight: Sight, events: list[Any], hidden_then: list[str]) -> list[str]:
        named = {each.name: each for each in sight.stage.fight.combatants}
        decoded = self.journal.ground.codec.decode(events)
        lines = [line for each in decoded if (line := tell(sight, named, each, hidden_then))]
        return list(renamed(sight, {"log": lines})["log"])
