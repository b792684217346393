"""One fight, or one attack."""

from typing import Any

from fracas.analysis.questions import odds as exact
from fracas.analysis.questions.odds import Odds
from fracas.analysis.questions.replay import Replay, replay
from fracas.analysis.running.jobs import TacticsChoice
from fracas.api.arguments import Loadable, loaded


def fight(
    encounter: Loadable,
    *,
    seed: int | None = None,
    index: int = 0,
    tactics: TacticsChoice = None,
) -> Replay:
    """Play fight `index` of that seed's simulation, and keep all that happens in it."""
    return replay(loaded(encounter), seed, index, tactics)


def odds(
    encounter: Loadable, attacker: str, target: str, *, weapon: str | None = None, **situation: Any
) -> Odds:
    """Exact odds for a `weapon`, or a power. By default, for its routine or its first attack.

    The situation is the game's options, such as `distance`.
    """
    return exact.odds(loaded(encounter), attacker, target, weapon, situation)
