"""What is left when a fight is done: its log, and the party as it stands."""

import re
from typing import Any

import tomlkit

from fracas.core.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.live import Data
from fracas.core.names import spell
from fracas.table.journal import opening_stage
from fracas.table.pages import heading
from fracas.table.stage import Stage

MARK = "Written by fracas export."
HABITS = {"tactics": "smart", "targets": "best", "flees_at": 0, "finishes_downed": False}


def party_in(encounter: Encounter, rest: str | None) -> Data:
    return party_of(opening_stage(encounter, seed=0), rest)


def party_of(stage: Stage, rest: str | None = None) -> Data:
    """An encounter file's worth of data. The stage is a copy, so resting changes no save."""
    players = [each for each in stage.fight.combatants if each.entrant.player]
    if not players:
        raise InputError(f"{stage.ground.name} has no party. Mark each one `player = true`.")
    combatants = []
    for each in players:
        if rest is not None:
            stage.live.rest(stage.fight, each, spell(rest, ("hour", "night"), "rest") == "night")
        habits = {
            k: getattr(each.entrant, k) for k in HABITS if getattr(each.entrant, k) != HABITS[k]
        }
        keys = {"name": each.name, "side": each.entrant.side, "player": True, **habits}
        combatants.append(keys | stage.live.carried_over(stage.fight, each))
    name = f"After {stage.ground.name}"[:100]
    return {"game": stage.ground.game, "name": name, "combatants": combatants}


def as_toml(party: Data) -> str:
    document = tomlkit.document().add(tomlkit.comment(MARK))
    document.update(game=party["game"], name=party["name"])
    tables = tomlkit.aot()
    for combatant in party["combatants"]:
        table = tomlkit.table()
        table.update({key: inline(value) for key, value in combatant.items()})
        tables.append(table)
    return tomlkit.dumps(document.add("combatants", tables))


def inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(inline, value))
        return array
    return value


def as_markdown(view: Data) -> str:
    lines = [f"<!-- {MARK} -->", f"# {escaped(heading(view))}", ""]
    for line in view["log"]:
        if line.startswith("\n"):
            lines += ["", f"## {escaped(line.strip())}", ""]
        else:
            nested = line.startswith(" ") and lines[-1] != ""
            lines.append(f"{'  ' * nested}- {escaped(line.strip())}")
    lines += ["", "| Name | Side | Health | State |", "|---|---|---|---|"]
    for each in view["combatants"]:
        cells = (escaped(str(each[key])) for key in ("name", "side", "health", "state"))
        lines.append(f"| {' | '.join(cells)} |")
    lines += ["", escaped(view["notice"])] * bool(view["notice"])
    return "\n".join(lines) + "\n"


def escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#&~])", r"\\\1", text)
