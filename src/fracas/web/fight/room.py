"""The one fight that every screen shows, its chart, and the screens that are showing it."""

import asyncio
import logging
import secrets
import time
from dataclasses import asdict
from pathlib import Path
from typing import Protocol

from pydantic import ValidationError

from fracas.core.errors import FracasError
from fracas.core.live.saving import Data
from fracas.table.requests import Handler, Request
from fracas.table.state.saved_fight import SavedFight
from fracas.table.storage.save import SaveError
from fracas.table.table import Table
from fracas.table.views.forecast import Moment, Point, moments_of, point_at
from fracas.table.views.screens import Screens, Viewer, enemies_in
from fracas.web.fight.pictures import Pictures
from fracas.web.server.background import in_background
from fracas.web.server.folder import Folder
from fracas.web.wording import for_browser

POLL_SECONDS = 0.5
ANOTHER_FIGHT = "That was for another fight, so it wasn't done."


class Chart:
    def __init__(self) -> None:
        self.revision = -1
        self.wanted: list[Moment] = []
        self.known: dict[Moment, Point | None] = {}

    def points(self, saved: SavedFight) -> Data:
        if self.revision != saved.cursor.revision:
            self.wanted, self.revision = moments_of(saved), saved.cursor.revision
            self.known = {moment: point for moment, point in self.known.items() if point}
        points = [asdict(point) for each in self.wanted if (point := self.known.get(each))]
        return {"points": points, "is_current": bool(self.known.get(self.wanted[-1]))}

    async def extend(self, path: Path) -> bool:
        """Work out the latest point that is missing. False if none is."""
        missing = [each for each in self.wanted if each not in self.known]
        if not missing:
            return False
        point = None
        try:
            point = await in_background(point_at, path, missing[-1])
        except Exception:  # The fight goes on without that point.
            logging.getLogger(__name__).exception("A chance of winning couldn't be worked out.")
        self.known[missing[-1]] = point
        return True


class Screen(Protocol):
    token: str
    is_gm: bool
    has_news: asyncio.Event


class Room:
    def __init__(self) -> None:
        self.table: Table | None = None
        self.screens: Screens | None = None
        self.opened = 0  # Tells one fight from the next, whose revisions may be the same.
        self.watching: list[Screen] = []
        self.chart, self.pictures = Chart(), Pictures(None)
        self.turns: dict[Viewer, tuple[object, float]] = {}  # The one shown, and when it began.

    @property
    def path(self) -> Path | None:
        return self.table.path if self.table else None

    @property
    def fight(self) -> str:
        """What tells it from any other, even one that takes its name later."""
        return f"{self.table.path.name} {self.table.saved.setup.seed}" if self.table else ""

    def open(self, path: Path | None) -> None:
        table = Table.open(path) if path else None
        if table:
            table.resume()
        self.close()
        self.table, self.screens = table, Screens(table.saved) if table else None
        self.opened = 1 + secrets.randbits(31)  # A page may outlive the server.
        self.chart, self.turns = Chart(), {}
        self.pictures = Pictures(self.screens)
        self.refresh()

    def close(self) -> None:
        if self.table:
            self.table.close()
        self.table = self.screens = None
        self.pictures = Pictures(None)

    def names(self) -> list[str]:
        return list(self.table.working_copy().named) if self.table else []

    def is_watched_by(self, token: str) -> bool:
        return any(each.token == token for each in self.watching)

    def enemies(self) -> list[str]:
        return enemies_in(self.table.working_copy()) if self.table else []

    def refresh(self) -> None:
        """Have every screen look again. The GM's, which has the most to draw, goes first."""
        for screen in sorted(self.watching, key=lambda each: not each.is_gm):
            screen.has_news.set()

    def state(self, viewer: Viewer) -> Data:
        if self.table is None or self.screens is None:
            return {"fight": 0}
        try:
            state: Data = {**self.screens.of([viewer])[0], "fight": self.opened}
            if viewer.is_gm:
                party = self.screens.work.fight.encounter.party
                state["chart"] = self.chart.points(self.table.saved) | {"party": party}
        except FracasError as error:
            return {"fight": 0, "fault": for_browser(error) if viewer.is_gm else ""}
        # By what it is shown, so that a hidden foe's turn starts no player's timer.
        turn = state["round"], state["turn"]
        began = next((at for shown, at in self.turns.values() if shown == turn), time.time())
        self.turns[viewer] = turn, began
        return state | {"turn_began": began}

    def ask(self, viewer: Viewer, data: Data) -> Data:
        """Carry out what a screen has sent, and give the reply for that screen alone."""
        if self.table is None or self.screens is None or data.get("fight") != self.opened:
            return {"error": ANOTHER_FIGHT}
        try:
            # `add FILE:NAME` reads a file.
            with Folder(self.table.path.parent).confined():
                request = Request.model_validate(data)
                return dict(Handler(self.table, self.screens, viewer, request).respond())
        except ValidationError:
            return {"error": "That can't be understood. Reload the page, and try again."}
        except FracasError as error:
            is_told = viewer.is_gm or not isinstance(error, SaveError)
            return {"error": for_browser(error) if is_told else "The fight can't be read just now."}

    async def watch(self) -> None:
        """Fill in the chart as time allows."""
        while True:
            is_seen = any(each.is_gm for each in self.watching)
            if not (self.table and is_seen and await self.chart.extend(self.table.path)):
                await asyncio.sleep(POLL_SECONDS)
