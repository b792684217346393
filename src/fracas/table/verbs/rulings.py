"""The GM's last word on wounds, rolls, figures and conditions."""

import copy
import tomllib
from typing import Any

from fracas.core.actions import Kind, Slot, one_of
from fracas.core.combatant import GONE, Combatant
from fracas.core.conditions import Condition
from fracas.core.engine import Tallied
from fracas.core.errors import IllegalAction, InputError
from fracas.core.events import ConditionEnded
from fracas.core.forms import read_name
from fracas.core.live import Data
from fracas.core.names import abbreviated, fold
from fracas.core.words import quoted
from fracas.files.faults import Faults
from fracas.table.events import Noted
from fracas.table.parser import is_number, read_number
from fracas.table.stage import Stage
from fracas.table.verbs.verb import ONE, WHO, Verb

MOST_COUNTED = 1_000


def check(stage: Stage, combatants: list[Combatant], what: str, against: int | None = None) -> None:
    name, _, last = what.rpartition(" ")
    if against is None and name and is_number(last):  # `against` can be left out.
        what, against = name, read_number(last)
    for each in combatants:
        stage.live.check(stage.fight, each, what, against)


def modifier(
    stage: Stage, combatants: list[Combatant], amount: int, reason: str = "modifier"
) -> None:
    for each in combatants:
        stage.fight.stack(each, stage.live.one_off(read_name(reason), amount))


def condition(
    stage: Stage,
    combatants: list[Combatant],
    name: str,
    amount: int | None = None,
    affects: str | None = None,
    rounds: int | None = None,
    start_of: Combatant | None = None,
    end_of: Combatant | None = None,
) -> None:
    if sum(each is not None for each in (rounds, start_of, end_of)) > 1:
        raise InputError("a condition has one duration. Keep one.")
    if rounds is not None and rounds < 1:
        raise InputError(f"{rounds} rounds is no time. Give 1 or more.")
    for each in combatants:
        made = stage.live.condition(read_name(name), amount, affects)
        stage.live.impose(stage.fight, each, timed(stage, made, rounds, start_of, end_of))
    if not stage.live.has_a_rule(made):
        stage.record(
            Noted(f"No rule goes with {quoted(made.name)}, so it is only a reminder.", True)
        )


def timed(
    stage: Stage,
    made: Condition,
    rounds: int | None,
    start_of: Combatant | None,
    end_of: Combatant | None,
) -> Condition:
    if start_of is not None:
        return made.until_turn_starts(start_of.index)
    if end_of is not None:
        return made.until_turn_ends(end_of.index)
    if rounds is None:
        return made
    # Whole rounds, so everyone has that many turns under it wherever they are in the order.
    acting = stage.fight.acting.index
    return made.until_turn_starts(acting, rounds) if stage.started else made.for_rounds(rounds)


def clear(stage: Stage, combatants: list[Combatant], name: str) -> None:
    names = {condition.name: None for each in combatants for condition in each.conditions}
    name = abbreviated(name, names, "condition of theirs")
    for each in combatants:
        if each.has(name):
            stage.fight.lift(each, name)
            stage.record(ConditionEnded(each.name, name))


def tally(stage: Stage, written: Data) -> tuple[Tallied, Data]:
    """By this fight's house rules. The keys come back too, in our spelling."""
    engine, faults = stage.ground.engine, Faults()
    form = faults.validate(engine.sheet_form, written, lambda key: "")
    faults.raise_any()
    assert form is not None
    return engine.tally(form, stage.ground.house), form.as_written(engine.sheet_form.model_fields)


def set_figure(stage: Stage, combatant: Combatant, figure: str, value: str) -> None:
    engine = stage.ground.engine
    first, *inner = figure.split(".")
    known = ["health", "tactics", *stage.live.figures, *engine.sheet_form.known_keys()]
    key = abbreviated(first, list(dict.fromkeys(known)), "figure")
    if key == "health":
        set_health(stage, combatant, read_number(value))
    elif key == "tactics":
        combatant.entrant.tactics = abbreviated(value, engine.tactics, "tactics")
    elif key in stage.live.figures:
        if not 0 <= read_number(value) <= MOST_COUNTED:
            raise InputError(f"{key} can't be {value}. Give 0 to {MOST_COUNTED:,}.")
        setattr(combatant, key, read_number(value))
    else:
        edit_sheet(stage, combatant, [key, *inner], read_value(value))
    stage.tell(combatant, f"now has {'.'.join([key, *inner])} {value}", secret=True)


def set_health(stage: Stage, combatant: Combatant, health: int) -> None:
    if health > combatant.entrant.full_health:
        raise InputError(
            f"{health} is more than its full {combatant.entrant.full_health}. Lower it."
        )
    with stage.editing() as state:
        state["combatants"][combatant.index]["health"] = health
    if combatant.state != GONE:
        state_now = stage.ground.engine.state_at(health, stage.ground.house)
        stage.fight.set_state(stage.fight.combatants[combatant.index], state_now)


def edit_sheet(stage: Stage, combatant: Combatant, path: list[str], value: Any) -> None:
    """The sheet is tallied again, and the combatant keeps the wounds that it had."""
    written = table = copy.deepcopy(combatant.entrant.written)
    for key in path[:-1]:
        table = table.setdefault(spelt_in(table, key), {})
        if not isinstance(table, dict):
            raise InputError(f"{key} isn't a table. Set all of it at once.")
    table[spelt_in(table, path[-1])] = value
    tallied, written = tally(stage, written)
    gained = tallied.full_health - combatant.entrant.full_health
    with stage.editing() as state:
        record = state["combatants"][combatant.index]
        record["seat"]["sheet"] = stage.ground.keep_sheet(tallied.sheet, written)
        record["full_health"] = tallied.full_health
        if combatant.up:  # An edit fells no one.
            record["health"] = max(1, combatant.health + gained)


def spelt_in(table: Data, key: str) -> str:
    return next((each for each in table if fold(each) == fold(key)), key)


def read_value(text: str) -> Any:
    """As in a file, except that text needs no quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        if text.startswith(("[", "{")):
            raise InputError(
                f"{quoted(text)} won't do. Write it as in an encounter file."
            ) from None
        return text


def rest(stage: Stage, span: str) -> None:
    if not stage.fight.over:
        stage.fight.refuse("No one can rest until the fight is over. `end` ends it.")
    players = [each for each in stage.fight.combatants if each.entrant.player]
    if not players:
        raise IllegalAction("There is no player character to rest.")
    for each in players:
        stage.live.rest(stage.fight, each, night=span == "night")


AMOUNT = Slot("amount", Kind.PHRASE)
TEXT = Slot("text", Kind.TEXT)

VERBS = (
    Verb(
        "damage",
        "A number or dice, past armor and defenses.",
        lambda stage, combatants, amount: stage.live.damage(stage.fight, combatants, amount),
        (WHO, AMOUNT),
    ),
    Verb(
        "heal",
        "A number or dice.",
        lambda stage, combatants, amount: stage.live.heal(stage.fight, combatants, amount),
        (WHO, AMOUNT),
    ),
    Verb(
        "check",
        "Call for any roll: a skill, a stat, or a save such as `con save`.",
        check,
        (WHO, Slot("what", Kind.PHRASE), Slot("against", Kind.NUMBER, "against")),
    ),
    Verb(
        "modifier",
        "A bonus or penalty for their next roll only.",
        modifier,
        (WHO, Slot("amount", Kind.NUMBER), Slot("reason", Kind.TEXT, optional=True)),
    ),
    Verb(
        "condition",
        "Add one, for some rounds or until someone's next turn starts or ends.",
        condition,
        (
            WHO,
            Slot("name", Kind.WORD, label="CONDITION"),
            Slot("amount", Kind.NUMBER, optional=True),
            Slot("affects", Kind.WORD, "on"),
            Slot("rounds", Kind.NUMBER, "for"),
            Slot("start_of", Kind.COMBATANT, "until"),
            Slot("end_of", Kind.COMBATANT, "through"),
        ),
    ),
    Verb("clear", "End a condition.", clear, (WHO, Slot("name", Kind.TEXT, label="CONDITION"))),
    Verb(
        "set",
        "Edit health, tactics or any key of a sheet, such as `defense` or `stats.str`.",
        set_figure,
        (ONE, Slot("figure", Kind.WORD), Slot("value", Kind.TEXT)),
    ),
    Verb("note", "Write in the log.", lambda stage, text: stage.record(Noted(text)), (TEXT,)),
    Verb(
        "secret",
        "Write in the log, for the GM only.",
        lambda stage, text: stage.record(Noted(text, secret=True)),
        (TEXT,),
    ),
    Verb("rest", "The player characters rest.", rest, (one_of("span", "hour", "night"),)),
)
