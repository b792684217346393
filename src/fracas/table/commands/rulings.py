"""The GM's last word on wounds and rolls."""

from collections.abc import Sequence

from fracas.core.combat.combatant import DEAD, Combatant
from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.live.between_fights import take_a_rest
from fracas.core.sheets.forms import read_name
from fracas.table.commands.parser import is_number, read_number
from fracas.table.commands.verb import WHO, Verb, those_who_can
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


def damage(
    work: WorkingCopy, combatants: list[Combatant], amount: str, saved: Sequence[Combatant] = ()
) -> None:
    work.live.rulings.damage(work.fight, combatants, amount, saved)


def heal(work: WorkingCopy, combatants: list[Combatant], amount: str) -> None:
    living = those_who_can(work, combatants, lambda each: each.state != DEAD)
    work.live.rulings.heal(work.fight, living, amount)


def rest(work: WorkingCopy, span: str) -> None:
    if not work.fight.over:
        work.fight.refuse("No one can rest until the fight is over. `end` ends it.")
    players = [each for each in work.fight.combatants if each.entrant.player]
    if not players:
        raise IllegalAction("There is no player character to rest.")
    take_a_rest(work.live, [(work.fight, each) for each in players], span == "night")


def note(work: WorkingCopy, text: str) -> None:
    work.log.add(Noted(text, shown=work.fight.forced))
    players = {each.entrant.side for each in work.fight.combatants if each.entrant.player}
    for side in players or work.fight.encounter.sides:
        if not work.fight.forced and (one := Sight(work, side).words.given_away_by(text)):
            why = f"That note is kept from the players while {one.name} is a secret."
            work.advise(f"{why} `force note …` shows one anyway.")
            return


AMOUNT = Slot("amount", Kind.PHRASE)
TEXT = Slot("text", Kind.TEXT)

VERBS = (
    Verb(
        "damage",
        "An amount, as the game writes one, or dice. It goes past armor and defenses.",
        damage,
        (WHO, AMOUNT, Slot("saved", Kind.COMBATANTS, "half")),
    ),
    Verb("heal", "An amount or dice.", heal, (WHO, AMOUNT)),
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
    Verb("note", "Write in the log.", note, (TEXT,)),
    Verb(
        "secret",
        "Write in the log, for the GM only.",
        lambda work, text: work.log.add(Noted(text, secret=True)),
        (TEXT,),
    ),
    Verb("rest", "The player characters rest.", rest, (one_of("span", "hour", "night"),)),
)
