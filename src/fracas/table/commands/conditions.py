"""The GM's commands that bring on conditions, and end them."""

from fracas.core.combat.combatant import NO_ONE, Combatant
from fracas.core.combat.conditions import HELD, HIDDEN, Condition
from fracas.core.errors import InputError
from fracas.core.events.records import ConditionEnded
from fracas.core.live.actions import Kind, Slot
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated, fold
from fracas.core.text.words import quoted
from fracas.table.commands.parser import read_number
from fracas.table.commands.verb import WHO, Verb
from fracas.table.state.working_copy import WorkingCopy


def condition(
    work: WorkingCopy,
    combatants: list[Combatant],
    name: str,
    amount: str | int = "",  # An older save's is a number.
    affects: str | None = None,
    rounds: int | None = None,
    start_of: Combatant | None = None,
    end_of: Combatant | None = None,
) -> None:
    durations = sum(each is not None for each in (rounds, start_of, end_of))
    if durations > 1:
        raise InputError("a condition has one duration. Keep one.")
    if rounds is not None and rounds < 1:
        raise InputError(f"{rounds} rounds is no time. Give 1 or more.")
    made = condition_meant(
        work, name, f"{amount:+}" if isinstance(amount, int) else amount, affects
    )
    kind = work.live.rulings.kind_of(made.name)
    is_bare = not made.affects and not (kind and kind.is_reserved)
    if is_bare and made.name == HIDDEN and not durations:
        for each in combatants:
            work.seat(each).hidden = True
            work.tell(each, "is hidden, as by `hide`", secret=True)
        return
    for each in combatants:
        dose = timed(work, each, made.copy(), rounds, start_of, end_of)
        work.live.rulings.impose(work.fight, each, dose)
        if each.has(dose.name) and dose not in each.conditions:
            work.advise(f"{each.name} is {dose.name} already. To lessen it, `clear` it first.")
    if made.name == HIDDEN and kind is None:
        work.advise("Other sides see nothing of them while it lasts, as with `hide`.")
    elif is_bare and (kind is None or kind.affects):  # Or the rules know it by name.
        reminder = f"No rule goes with {quoted(made.name)}, so it is only a reminder."
        work.advise(reminder)


def condition_meant(work: WorkingCopy, name: str, amount: str, affects: str | None) -> Condition:
    rulings = work.live.rulings
    if amount.isalpha() and rulings.kind_of(f"{name} {amount}"):  # Such as "knocked down".
        name, amount = f"{name} {amount}", ""
    in_use = [HIDDEN, *(each.name for one in work.fight.combatants for each in one.conditions)]
    name = next((each for each in in_use if fold(each) == fold(name)), read_name(name))
    made = rulings.condition(name, read_number(amount) if amount else None, affects)
    kind = rulings.kind_of(name)
    if amount.isdecimal() and not (kind and kind.is_measured):
        readings = f"`{name} -{amount}`, `{name} +{amount}` or `{name} for {amount}`"
        raise InputError(f"is {amount} a penalty, a bonus or its rounds? Write {readings}.")
    return made


def timed(
    work: WorkingCopy,
    bearer: Combatant,
    dose: Condition,
    rounds: int | None,
    start_of: Combatant | None,
    end_of: Combatant | None,
) -> Condition:
    if start_of is not None:
        return dose.until_turn_starts(start_of.index)
    if end_of is not None:
        return dose.until_turn_ends(end_of.index)
    if rounds is None:
        return dose
    # Whole rounds from now, and that many of the bearer's turns whatever the order does.
    if not work.has_a_turn:
        return dose.for_rounds(rounds).covering(rounds)
    acting = work.fight.acting
    has_begun = (bearer is acting or bearer.waiting) and bearer.up and bearer.has_turn_to_use()
    return dose.until_turn_starts(acting.index, rounds).covering(rounds - has_begun)


def clear(work: WorkingCopy, combatants: list[Combatant], name: str) -> None:
    rulings = work.live.rulings
    theirs = [condition.name for each in combatants for condition in each.conditions]
    # Where the game has no rule for it, `condition NAME hidden` was `hide`.
    hidden = [one for one in combatants if work.seat(one).hidden and not rulings.kind_of(HIDDEN)]
    kind = rulings.kind_of(name)
    if kind and kind.name in theirs and fold(name) not in map(fold, theirs):
        name = kind.name
    name = abbreviated(name, dict.fromkeys(theirs + [HIDDEN] * len(hidden)), "condition of theirs")
    for each in combatants:
        if name == HIDDEN and each in hidden:
            work.seat(each).hidden = False
            work.tell(each, "is no longer hidden", secret=True)
        if each.has(name):
            rulings.lift(work.fight, each, name)
            each.held_by = each.held_by if each.has(HELD) else NO_ONE
            work.log.add(ConditionEnded(each.name, name))


VERBS = (
    Verb(
        "condition",
        "Add one, for some rounds or until someone's next turn starts or ends.",
        condition,
        (
            WHO,
            Slot("name", Kind.WORD, label="CONDITION"),
            Slot("amount", Kind.WORD, optional=True, label="±N"),
            Slot("affects", Kind.WORD, "on"),
            Slot("rounds", Kind.NUMBER, "for"),
            Slot("start_of", Kind.COMBATANT, "until"),
            Slot("end_of", Kind.COMBATANT, "through"),
        ),
    ),
    Verb("clear", "End a condition.", clear, (WHO, Slot("name", Kind.TEXT, label="CONDITION"))),
)
