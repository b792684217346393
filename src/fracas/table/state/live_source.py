"""Answers the rules at a table: from what is recorded, typed or set, or else by asking."""

from collections.abc import Callable
from typing import Any, cast

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.rolls import Dice, DiceExpression, MiddlingDice, Result, Roll
from fracas.core.dice.source import Chooser, Question, Source
from fracas.core.errors import InputError
from fracas.core.live.play import BookDice
from fracas.core.text.names import fold
from fracas.table.state.fight_setup import AnyGame
from fracas.table.state.pending_commands import (
    BOOK,
    CHOICE,
    DIE,
    GM,
    OVERRULE,
    PROGRAM,
    REAL,
    Answer,
    Asked,
    Draft,
    Overtaken,
    Prompt,
)
from fracas.table.state.snapshot import Seat

ASK, COMPUTER, NEVER, ALWAYS = "ask", "computer", "never", "always"
PICK = "pick "


class LiveSource(Source):
    def __init__(self, draft: Draft, dice: Dice, live: AnyGame, unattended: bool) -> None:
        super().__init__(dice, [])
        self.draft = draft
        self.live = live
        self.unattended = unattended  # No one is there to ask.
        self.has_a_gm = not unattended  # Even while the computer plays everyone.
        self.played = GM  # Whose turn the computer is playing, if anyone's.
        self.plays_everyone = False
        self.seats: list[Seat] = []
        self.tactics_of: Callable[[int], Chooser] = lambda who: Chooser()
        self.unseen_by: Callable[[int], list[Combatant]] = lambda who: []
        self.is_resolving: Callable[[], bool] = bool
        self.on_overruled: Callable[[int, str], None] = lambda who, ability: None
        self.on_summoned: Callable[[int, int, Entrant], None] = lambda who, summoner, model: None
        self.used = 0
        self.referred: list[tuple[str, int]] = []
        self.question: Question | None = None  # The choice that it stopped at, if it did.
        self.gm_has_real_dice: Callable[[], bool] = bool

    def recorded(self, key: str, who: int) -> Answer | None:
        """The next answer to this question. The GM may have changed which come between."""
        answers = self.draft.answers
        for place in range(self.used, len(answers)):
            if (answers[place]["key"], answers[place]["who"]) == (key, who):
                answers.insert(self.used, answers.pop(place))
                self.used += 1
                return answers[self.used - 1]
        return None

    def record(self, key: str, who: int, value: Any, by_hand: bool, **more: Any) -> Any:
        answer = cast("Answer", {"key": key, "who": who, "value": value, "by_hand": by_hand} | more)
        if self.is_resolving() and not key.startswith((PICK, OVERRULE)):
            answer["by_itself"] = True
        self.draft.answers.insert(self.used, answer)
        self.used += 1
        return value

    def roll(self, roll: Roll, who: int, purpose: str) -> Result:
        draft, key = self.draft, f"{purpose} total"
        kept = [
            each["key"]
            for each in draft.answers[self.used :]
            if each["who"] == who and each["key"].rpartition(" ")[0] == purpose
        ]
        if kept[:1] == [key] and (answer := self.recorded(key, who)):
            return Result(answer["value"])
        book = self.live.book_dice
        if book is not None and book.replace(roll):
            if draft.typed and isinstance(draft.typed[0], dict):  # One die's total is its face.
                draft.typed[0] = draft.typed[0]["total"]
            if kept[:1] == [f"{purpose} result"] or (not kept and self.rolls_by_the_book(who)):
                return self.result_of(book, roll, who, purpose)
        if not kept and draft.typed and isinstance(draft.typed[0], dict) and has_dice(roll):
            total = checked_total(roll, draft.typed[0]["total"])
            del draft.typed[0]
            draft.next_roll = ""
            return Result(self.record(key, who, total, by_hand=True, opens_roll=True))
        dice = DiceOfOneRoll(self, roll, who, purpose)
        result = roll.throw(dice)
        result.faces = tuple(dice.fallen)
        if dice.any_new:
            draft.next_roll = ""
        return result

    def rolls_by_the_book(self, who: int) -> bool:
        """Then none of our dice are rolled for them, even with no one there to ask."""
        usually = all(seat.book_dice for seat in (self.seats if who == GM else [self.seats[who]]))
        return self.draft.next_roll == BOOK or (usually and self.draft.next_roll != PROGRAM)

    def result_of(self, book: BookDice, roll: Roll, who: int, purpose: str) -> Result:
        key = f"{purpose} result"
        if answer := self.recorded(key, who):
            return Result(answer["value"], answer["flag"])
        if not self.draft.typed:
            raise Asked(Prompt(DIE, key, who, book.word(roll, purpose)))
        result = book.read(roll, self.draft.typed)
        self.draft.next_roll = ""
        self.record(key, who, result.total, by_hand=True, opens_roll=True, flag=result.flag)
        return result

    def let_declare(self, fight: object, me: object, who: int) -> None:
        if self.seats[who].computer or self.plays_everyone:
            self.tactics_of(who).declare(fight, me)

    def is_hidden(self, who: int) -> bool:
        return self.seats[who].hidden

    def overrules(self, who: int, ability: str) -> bool:
        """No one is asked. The `overrule` command changes the answer, and runs the step again."""
        answer = self.recorded(OVERRULE + ability, who)
        if answer is None:
            self.record(OVERRULE + ability, who, False, by_hand=False)
        elif answer["value"]:
            self.on_overruled(who, ability)
        return answer is not None and bool(answer["value"])

    def admit(self, who: int, summoner: int, model: object) -> None:
        self.on_summoned(who, summoner, cast("Entrant", model))

    def pick(self, count: int) -> int:
        key = f"{PICK}{count}"
        answer = self.recorded(key, GM)
        return int(answer["value"] if answer else self.record(key, GM, super().pick(count), False))

    def choose(self, question: Question) -> str:
        if answer := self.recorded(question.key, question.who):
            if not question.allows(answer["value"]):
                raise Overtaken
            return str(answer["value"])
        return str(self.record(question.key, question.who, self.decide(question), by_hand=False))

    def decide(self, question: Question) -> str:
        seat, options = self.seats[question.who], question.options()
        policy, _, wanted = seat.policies.get(question.key, "").partition(" ")
        if policy == NEVER:
            return options[0]
        if len(known := self.known_options(question)) == 1:
            return known[0]
        if policy == ALWAYS and not wanted:
            advice = self.tactics_of(question.who).choose(question)
            return options[1] if advice == options[0] else advice
        if named := [each for each in options if wanted and fold(each).startswith(fold(wanted))]:
            return named[0]
        by_computer = policy != ASK and (seat.computer or question.who == self.played)
        if by_computer or policy == COMPUTER or self.unattended:
            return self.tactics_of(question.who).choose(question)
        self.question, text = question, self.live.word_question(question)
        raise Asked(Prompt(CHOICE, question.key, question.who, text, options))

    def known_options(self, question: Question) -> list[str]:
        """To be asked at all, with no one in sight to choose, would tell of someone hidden."""
        kind = self.live.questions.get(question.key)
        unseen = self.unseen_by(question.who) if kind and kind.names_combatants else []
        return [e for e in question.options() if all(e != one.name for one in unseen)]

    def consult(self, key: str, options: list[str]) -> str:
        self.unattended = not self.has_a_gm
        return str(self.ask_gm(CHOICE, self.live.matters[key], options, key)["value"])

    def refer(self, key: str, who: int) -> None:
        """The GM's commands can rebuild the fight, so they wait until the rule has finished."""
        self.referred.append((key, who))

    def ask_gm(
        self, kind: str, text: str, options: list[str], key: str = "", actor: int = GM
    ) -> Answer:
        """All but a CHOICE take any words for an answer. Left alone, it takes the first option."""
        key = key or kind
        if answer := self.recorded(key, GM):
            return answer
        if not self.unattended:
            raise Asked(Prompt(kind, key, GM, text, options, actor))
        self.record(key, GM, options[0], by_hand=False)
        return self.draft.answers[self.used - 1]


class DiceOfOneRoll(Dice):
    def __init__(self, source: LiveSource, roll: Roll, who: int, purpose: str) -> None:
        super().__init__()
        self.source, self.roll, self.who, self.purpose = source, roll, who, purpose
        self.fallen: list[int] = []
        self.by_hand = source.gm_has_real_dice() if who == GM else source.seats[who].real_dice
        self.any_new = False

    def die(self, faces: int) -> int:
        source, key = self.source, f"{self.purpose} d{faces}"
        answer = source.recorded(key, self.who)
        if answer is None:
            face = self.new_die(key, faces)
            source.record(key, self.who, face, self.by_hand, opens_roll=not self.fallen)
            self.any_new = True
        else:
            face, self.by_hand = answer["value"], answer["by_hand"]
        self.fallen.append(face)
        return int(face)

    def new_die(self, key: str, faces: int) -> int:
        """A roll that was begun with real dice goes on with them."""
        source, draft = self.source, self.source.draft
        if draft.typed:
            face = draft.typed.pop(0)
            if isinstance(face, dict):
                raise InputError("this roll was begun die by die. Give the next die, or go `back`.")
            if isinstance(face, str):
                raise InputError(f"a d{faces} is wanted, and `{face}` is a result of book dice.")
            face, *rest = self.roll.faces_meant(face, len(self.fallen))
            face = face or (10 if faces == 10 else 0)  # As a d10 is printed.
            draft.typed[:0] = rest
            if not 1 <= face <= faces:
                raise InputError(f"a d{faces} can't show {face}. Give 1 to {faces}.")
            self.by_hand = True
            return int(face)
        real = draft.next_roll in (REAL, BOOK) or (self.by_hand and draft.next_roll != PROGRAM)
        must_wait = bool(self.fallen) and self.roll.is_one_throw()
        if (real and (must_wait or not source.unattended)) or source.rolls_by_the_book(self.who):
            text = source.live.word_die(self.roll, self.purpose, self.fallen, faces)
            raise Asked(Prompt(DIE, key, self.who, text, dice=dice_to_come(self.roll, self.fallen)))
        self.by_hand = False
        return source.dice.die(faces)


def dice_to_come(roll: Roll, fallen: list[int]) -> list[int]:
    roll.throw(dice := MiddlingDice(fallen))
    return dice.wanted


def has_dice(roll: Roll) -> bool:
    return not isinstance(roll, DiceExpression) or bool(roll.terms)


def checked_total(roll: Roll, total: int) -> int:
    least, most = roll.bounds() or (total, total)
    if not least <= total <= most:
        raise InputError(f"{roll.name} can't come to {total}. Give {least} to {most}.")
    return total
