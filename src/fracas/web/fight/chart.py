"""The points of the GM's chart, each worked out in the background."""

import logging
from dataclasses import asdict
from pathlib import Path

from fracas.core.live.codec import Data
from fracas.table.state.saved_fight import SavedFight
from fracas.table.views.trend import Moment, Point, moments_of, point_at
from fracas.web.server.background import in_background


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
