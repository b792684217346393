"""What is left when a fight is done: its log, and the party as it stands."""

import re

import tomlkit

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.game.amendment import Amendment, fitted
from fracas.core.live.between_fights import sheet_after, take_a_rest
from fracas.core.live.saving import Data
from fracas.core.text.names import fold, spell
from fracas.files.edit.toml_patch import section
from fracas.table.state.saved_fight import opening_copy
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.views.pages import heading
from fracas.table.views.scenario_keys import part_of, scenario_of
from fracas.table.views.summary import View

MARK = "Written by fracas export."
HABITS = {"tactics": "smart", "flees_at": 0, "finishes_downed": False}


def party_in(encounter: Encounter, rest: str | None) -> Data:
    return party_of(opening_copy(encounter, seed=0), rest)


def party_of(work: WorkingCopy, rest: str | None = None) -> Data:
    """An encounter file's worth of data. It is made from a copy, so resting changes no save."""
    players = [each for each in work.fight.combatants if each.entrant.player]
    if not players:
        raise InputError(f"{work.setup.name} has no party. Mark each one `player = true`.")
    if rest is not None:
        night = spell(rest, ("hour", "night"), "rest") == "night"
        work.source.unattended = True  # A rest may call for rolls.
        take_a_rest(work.live, [(work.fight, each) for each in players], night)
    combatants = [who(e) | work.seat(e).own_part | own_sheet(work, e) for e in players]
    combatants += summoned_by(work, players)
    name = f"After {work.setup.name}"[:100]
    return {"game": work.setup.game, "name": name, "combatants": combatants}


def summoned_by(work: WorkingCopy, players: list[Combatant]) -> list[Data]:
    """The kinds that their sheets call for, without which the file wouldn't load."""
    names = [name for each in players for name in each.entrant.abilities.summons]
    kinds = {fold(name): (name, work.fight.encounter.called(name)) for name in names}
    return [
        {"name": name, "side": players[0].entrant.side, "absent": True, **model.written}
        for name, model in kinds.values()
        if model is not None and not model.player
    ]


def everyone_of(work: WorkingCopy) -> Data:
    """Those who have left the fight are absent. Its rounds are counted again from the present."""
    scenario = scenario_of(work)
    summons = any(each.entrant.abilities.summons for each in work.fight.combatants)
    combatants = [
        as_it_stands(work, each)
        | part_of(work, each)
        | ({"kind": each.entrant.kind} if summons else {})
        | ({"at": list(each.at)} if "grid" in scenario else {})
        for each in work.fight.combatants
    ]
    return {"game": work.setup.game, **scenario, "combatants": combatants}


def as_it_stands(work: WorkingCopy, combatant: Combatant) -> Data:
    return who(combatant) | sheet_after(work.live, work.fight, combatant)


def own_sheet(work: WorkingCopy, combatant: Combatant) -> Data:
    """As it stands, less what the encounter amended for this fight."""
    after = sheet_after(work.live, work.fight, combatant)
    if (amended := work.seat(combatant).amended) is None:
        return after
    engine, amendment = work.setup.engine, Amendment(**amended["by"])
    written = amendment.taken_off(engine, amendment.own, amended["during"], after)
    health = written.pop("health")
    written, _ = fitted(engine, work.fight.encounter.house, written)
    return {"health": health, **written} if health < amendment.full_health else written


def who(combatant: Combatant) -> Data:
    entrant = combatant.entrant
    habits = {key: getattr(entrant, key) for key in HABITS if getattr(entrant, key) != HABITS[key]}
    orders = entrant.orders()
    if entrant.marks:  # Like a charge, they belong to this fight.
        del orders["targets"]
    if entrant.charge:
        del orders["stance"]
    habits |= orders
    return {"name": combatant.name, "side": entrant.side, "player": entrant.player, **habits}


def as_toml(party: Data) -> str:
    return f"# {MARK}\n" + tomlkit.dumps({key: section(value) for key, value in party.items()})


def as_markdown(view: View) -> str:
    lines = [f"<!-- {MARK} -->", f"# {escaped(heading(view))}", ""]
    for line in view["log"]:
        if line.startswith("\n"):
            lines += ["", f"## {escaped(line.strip())}", ""]
        else:
            nested = line.startswith(" ") and lines[-1] != ""
            lines.append(f"{'  ' * nested}- {escaped(line.strip())}")
    lines += ["", "| Name | Side | Health | State |", "|---|---|---|---|"]
    for each in view["combatants"]:
        cells = map(escaped, (each["name"], each["side"], str(each["health"]), each["state"]))
        lines.append(f"| {' | '.join(cells)} |")
    lines += ["", escaped(view["notice"])] * bool(view["notice"])
    return "\n".join(lines) + "\n"


def escaped(text: str) -> str:
    """Markup anywhere in it, and at its start whatever would begin a list or a rule."""
    text = re.sub(r"([\\`*_\[\]<>|#&~])", r"\\\1", text)
    return re.sub(r"^(\d*(?=[.)](?: |$))|(?=[-+=]))", r"\1\\", text)
