"""The GM's last word on wounds, rolls and conditions."""

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction, InputError
from fracas.core.events.records import ConditionEnded
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated
from fracas.core.text.words import quoted
from fracas.table.commands.parser import is_number, read_number
from fracas.table.commands.verb import WHO, Verb
from fracas.table.state.events import Noted
from fracas.table.state.sight import Sight
from fracas.table.state.working_copy import WorkingCopy


def check(
    work: WorkingCopy, combatants: list[Combatant], what: str, against: int | None = None
) -> None:
    name, _, last = what.rpartition(" ")
    if against is None and name and is_number(last):  # `against` can be left out.
        what, against = name, read_number(last)
    for each in combatants:
        work.live.rulings.check(work.fight, each, what, against)


def modifier(
    work: WorkingCopy, combatants: list[Combatant], amount: int, reason: str = "modifier"
) -> None:
    for each in combatants:
        work.fight.stack(each, Condition(read_name(reason), work.live.rulings.next_roll, amount))


def condition(
    work: WorkingCopy,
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
        made = work.live.rulings.condition(read_name(name), amount, affects)
        work.live.rulings.impose(work.fight, each, timed(work, made, rounds, start_of, end_of))
    kind = work.live.rulings.kind_of(made.name)
    if not made.affects and not (kind and kind.is_reserved):
        work.log.add(
            Noted(f"No rule goes with {quoted(made.name)}, so it is only a reminder.", True)
        )


def timed(
    work: WorkingCopy,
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
    acting = work.fight.acting.index
    return made.until_turn_starts(acting, rounds) if work.started else made.for_rounds(rounds)


def clear(work: WorkingCopy, combatants: list[Combatant], name: str) -> None:
    names = {condition.name: None for each in combatants for condition in each.conditions}
    name = abbreviated(name, names, "condition of theirs")
    for each in combatants:
        if each.has(name):
            work.live.rulings.lift(work.fight, each, name)
            work.log.add(ConditionEnded(each.name, name))


def rest(work: WorkingCopy, span: str) -> None:
    if not work.fight.over:
        work.fight.refuse("No one can rest until the fight is over. `end` ends it.")
    players = [each for each in work.fight.combatants if each.entrant.player]
    if not players:
        raise IllegalAction("There is no player character to rest.")
    work.live.rulings.rest_together([(work.fight, each) for each in players], span == "night")


def note(work: WorkingCopy, text: str) -> None:
    work.log.add(Noted(text, shown=work.fight.forced))
    players = {each.entrant.side for each in work.fight.combatants if each.entrant.player}
    for side in players or work.fight.encounter.sides:
        if not work.fight.forced and (one := Sight(work, side).given_away_by(text)):
            why = f"That note is kept from the players while {one.name} is a secret."
            work.log.add(Noted(f"{why} `force note …` shows one anyway.", secret=True))
            return


AMOUNT = Slot("amount", Kind.PHRASE)
TEXT = Slot("text", Kind.TEXT)

VERBS = (
    Verb(
        "damage",
        "An amount, as the game writes one, or dice. It goes past armor and defenses.",
        lambda work, combatants, amount: work.live.rulings.damage(work.fight, combatants, amount),
        (WHO, AMOUNT),
    ),
    Verb(
        "heal",
        "An amount or dice.",
        lambda work, combatants, amount: work.live.rulings.heal(work.fight, combatants, amount),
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
    Verb("note", "Write in the log.", note, (TEXT,)),
    Verb(
        "secret",
        "Write in the log, for the GM only.",
        lambda work, text: work.log.add(Noted(text, secret=True)),
        (TEXT,),
    ),
    Verb("rest", "The player characters rest.", rest, (one_of("span", "hour", "night"),)),
)
