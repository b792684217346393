"""The GM's commands for what the players may see."""

from collections.abc import Callable

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import HIDDEN
from fracas.core.live.actions import Kind, Slot
from fracas.core.sheets.forms import read_name
from fracas.table.commands.parser import Words
from fracas.table.commands.verb import ONE, WHO, Verb, for_waves_too
from fracas.table.state.working_copy import WorkingCopy


def setting(what: str, **keys: object) -> Callable[[WorkingCopy, list[Combatant]], None]:
    def run(work: WorkingCopy, combatants: list[Combatant]) -> None:
        for each in combatants:
            vars(work.seat(each)).update(keys)
            work.tell(each, what, secret=True)

    return run


def disguise(work: WorkingCopy, combatant: Combatant, name: str) -> None:
    name = read_name(Words(name.removeprefix("as ")).rest())
    work.seat(combatant).disguise = name
    work.tell(combatant, f"is disguised as {name}", secret=True)


def reveal(work: WorkingCopy, combatants: list[Combatant]) -> None:
    setting("is revealed", hidden=False, disguise="")(work, combatants)
    for each in combatants:
        work.live.rulings.lift(work.fight, each, HIDDEN)


VERBS = for_waves_too(
    Verb("hide", "Other sides see nothing of them.", setting("is hidden", hidden=True), (WHO,)),
    Verb("disguise", "Other sides see a false name.", disguise, (ONE, Slot("name", Kind.TEXT))),
    Verb("reveal", "End hiding and disguise.", reveal, (WHO,)),
    Verb("open", "Show their figures to everyone.", setting("is open to all", open=True), (WHO,)),
    Verb("close", "Keep their figures again.", setting("is closed again", open=False), (WHO,)),
)
