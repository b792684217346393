"""The pictures of one fight's map, each made once, and given only to a screen that shows it."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from fracas.core.errors import FracasError
from fracas.table.state.known_ground import KnownGround
from fracas.table.views.screens import Screens, Viewer
from fracas.table.views.tiles import cuts_of

if TYPE_CHECKING:
    from fracas.table.views.picture import Picture

MOST_KEPT = 200


class Pictures:
    def __init__(self, screens: Screens | None) -> None:
        self.screens = screens
        self.whole: Picture | None = None
        self.made: dict[str, asyncio.Task[bytes]] = {}

    async def of(self, viewer: Viewer, key: str) -> bytes | None:
        with suppress(FracasError, OSError):  # A damaged picture needn't stop the fight.
            if task := self.making(viewer, key):
                return await asyncio.shield(task)
        return None

    def making(self, viewer: Viewer, key: str) -> "asyncio.Task[bytes] | None":
        if self.screens is None:
            return None
        saved = self.screens.saved
        grid, checksum = saved.setup.encounter.grid, saved.setup.picture
        if grid is None or not checksum:
            return None
        from fracas.table.views.picture import Picture  # Pillow is slow to import.

        with saved.reading():
            known = KnownGround(self.screens.catch_up(viewer)[1].sight)
            self.whole = self.whole or Picture(grid, saved.fact("picture"))
        cut = next((each for each in cuts_of(grid, known) if each.key(checksum) == key), None)
        if cut is not None and key not in self.made:
            self.made = dict(list(self.made.items())[-MOST_KEPT:])
            self.made[key] = asyncio.create_task(asyncio.to_thread(self.whole.of, cut))
        return None if cut is None else self.made[key]
