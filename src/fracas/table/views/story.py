"""The log as one side reads it, and what has just happened."""

from collections.abc import Collection, Hashable
from typing import NamedTuple, TypedDict

from fracas.core.events.records import Event, OrderSet, RoundBegan
from fracas.table.state.events import TurnBegan
from fracas.table.state.sight import Sight
from fracas.table.views.scenes import Scene

MOST_LATEST = 12


class Told(NamedTuple):
    text: str
    kind: type[Event]
    wounded: str


class Line(TypedDict):
    number: int  # Its place in the log.
    text: str
    wounded: str  # Whom it tells of a wound to, if anyone.


class Story:
    """For one side. Each step is worded once, for as long as what they know stays the same."""

    def __init__(self) -> None:
        self.footing: Hashable = None
        self.steps: dict[bytes, list[Told]] = {}

    def of(self, scene: Scene) -> list[Told]:
        saved, sight = scene.saved, scene.sight.hindsight
        if (footing := sight.footing) != self.footing:
            self.footing, self.steps = footing, {}
        lines = []
        for packed in saved.logged_steps():
            if packed not in self.steps:
                self.steps[packed] = [told(sight, *each) for each in saved.events_in(packed)]
            lines += self.steps[packed]
        lines += [told(sight, *each) for each in saved.unfinished_events()]
        return [each for each in lines if each.text]


def told(sight: Sight, event: Event, hidden_then: Collection[str] = ()) -> Told:
    wounded = vars(sight.swapped(event, hidden_then))["who"] if event.is_a_wound() else ""
    return Told(sight.tell(event, hidden_then), type(event), str(wounded))


def latest_in(story: list[Told]) -> list[Line]:
    """Of the last turn in which anything happened."""
    lines: list[Line] = []
    for number in reversed(range(len(story))):
        text, kind, wounded = story[number]
        if len(lines) == MOST_LATEST or (lines and kind is TurnBegan):
            break
        if kind not in (TurnBegan, RoundBegan, OrderSet):
            lines.append(Line(number=number, text=text, wounded=wounded))
    return lines[::-1]
