"""The GM's last word on wounds, rolls and conditions."""

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction, InputError
from fracas.core.events.events import ConditionEnded
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated
from fracas.core.text.words import quoted
from fracas.table.commands.parser import is_number, read_number
from fracas.table.commands.verb import WHO, Verb
from fracas.table.state.events import Noted
from fracas.table.state.working_copy import Stage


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
            stage.live.lift(stage.fight, each, name)
            stage.record(ConditionEnded(each.name, name))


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
        "An amount, as the game writes one, or dice. It goes past armor and defenses.",
        lambda stage, combatants, amount: stage.live.damage(stage.fight, combatants, amount),
        (WHO, AMOUNT),
    ),
    Verb(
        "heal",
        "An amount or dice.",
        lambda stage, combatants, amount: stage.live.heal(stage.fight, combatants, amount),
        (WHO, AMOUNT),
    ),
    Verb(
        "check",
        "Call for any roll, by the name of a skill, a score or a save.",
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
    Verb("note", "Write in the log.", lambda stage, text: stage.record(Noted(text)), (TEXT,)),
    Verb(
        "secret",
        "Write in the log, for the GM only.",
        lambda stage, text: stage.record(Noted(text, secret=True)),
        (TEXT,),
    ),
    Verb("rest", "The player characters rest.", rest, (one_of("span", "hour", "night"),)),
)
