"""Who rolls, and who decides."""

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.text.names import abbreviated
from fracas.table.commands.verb import WHO, Verb, for_waves_too
from fracas.table.state.live_source import ALWAYS, ASK, COMPUTER, NEVER
from fracas.table.state.pending_commands import BOOK, PROGRAM, REAL
from fracas.table.state.working_copy import WorkingCopy


def dice(work: WorkingCopy, combatants: list[Combatant], whose: str) -> None:
    if whose == BOOK and work.live.book_dice is None:
        raise InputError("this game's dice are the book's already. Say `real` to roll your own.")
    for each in combatants:
        work.seat(each).real_dice = whose != PROGRAM
        work.seat(each).book_dice = whose == BOOK


def control(work: WorkingCopy, combatants: list[Combatant], by: str) -> None:
    for each in combatants:
        work.seat(each).computer = by == COMPUTER


def questions(
    work: WorkingCopy, combatants: list[Combatant], kind: str, policy: str, option: str = ""
) -> None:
    kind = abbreviated(kind, [*work.live.questions, "all"], "kind of question")
    if option and policy != ALWAYS:
        raise InputError(f"only `always` takes an option. Write `{policy}` alone.")
    if option and kind != "all" and (answers := work.live.questions[kind].answers):
        option = abbreviated(option, answers, f"answer to a {kind} question")
    for each in combatants:
        for key in work.live.questions if kind == "all" else [kind]:
            work.seat(each).policies[key] = f"{policy} {option}".strip()


VERBS = for_waves_too(
    Verb(
        "dice",
        "Whose dice: real, program, or book where the game's dice rule is ours.",
        dice,
        (WHO, one_of("whose", REAL, PROGRAM, BOOK)),
    ),
    Verb(
        "control",
        "Who plays them: person or computer.",
        control,
        (WHO, one_of("by", "person", COMPUTER)),
    ),
    Verb(
        "questions",
        "Answer a kind of question, or all, with: ask, never, always [OPTION] or computer.",
        questions,
        (
            WHO,
            Slot("kind", Kind.WORD),
            one_of("policy", ASK, NEVER, ALWAYS, COMPUTER),
            Slot("option", Kind.TEXT, optional=True),
        ),
    ),
)
