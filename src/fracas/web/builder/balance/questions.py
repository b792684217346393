"""What the GM can ask of a draft. Each is answered in another process, so none has a widget."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

import fracas
from fracas import Advice, Balance, Gauntlet, Simulation, Study, analysis
from fracas.analysis import Progress, Runner, value_text
from fracas.api.many_fights import course_of, day_of, in_turn
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Stopped
from fracas.core.text.page import Histogram, Page, TextTable, Verbatim
from fracas.core.text.words import listed
from fracas.files import fingerprint
from fracas.files.vary.day_keys import DayKeys
from fracas.files.vary.keys import Keys
from fracas.files.vary.numeric_key import current_value
from fracas.files.vary.orders import given_orders
from fracas.files.vary.steps import steps_in
from fracas.files.vary.study_values import StudyValues
from fracas.files.vary.travelling_party import with_party_of
from fracas.files.vary.write_day import why_not_hold
from fracas.web.builder.draft import FrozenDraft
from fracas.web.builder.review import SEED, Chance, Finding

R = TypeVar("R")
Chances = Iterator[tuple[FrozenDraft, Finding]]

MOST_ROWS = 100  # Drawing more would hold up every screen.
THIS_FIGHT = ""  # Among the names of files.
OUTDATED = "The encounter has changed since this was worked out. Work it out again."


@dataclass(frozen=True)
class ChosenDay:
    """The fights that are asked about, by their files' names, and the rest in each gap."""

    fights: tuple[str, ...] = (THIS_FIGHT,)
    rests: tuple[str | None, ...] = ()

    def load(self, draft: FrozenDraft) -> list[Encounter]:
        """The party is the draft's, wherever in the day its own fight comes."""
        ours = draft.load()
        with draft.folder.confined():
            return in_turn(
                [ours if e == THIS_FIGHT else with_party_of(ours, e) for e in self.fights]
            )


@dataclass(frozen=True)
class Question(ABC, Generic[R]):
    day: ChosenDay = field(default=ChosenDay(), kw_only=True)

    def basis(self, draft: FrozenDraft) -> object:
        """An answer holds for as long as this stays the same."""
        with draft.folder.confined():
            return [*map(fingerprint, self.day.load(draft))]

    def answer(self, draft: FrozenDraft, precision: float, progress: Progress) -> R:
        with draft.folder.confined():
            return self.ask(draft, precision=precision, seed=SEED, jobs=1, progress=progress)

    def report(self, draft: FrozenDraft, basis: object, result: R, progress: Progress) -> str:
        """The HTML page for an answer that is in hand, whose fights needn't be played again."""
        if self.basis(draft) != basis:
            raise InputError("a file that this answer rests on has changed. Work it out again.")
        with draft.folder.confined(), Runner(1, progress=progress) as runner:
            text = self.write_up(draft, result, runner)
        if runner.stopped:
            raise Stopped("it was stopped before the report was written.")
        return text

    def findings(self, draft: FrozenDraft, result: R) -> dict[str, Finding]:
        """What the answer says of the party's chance, by the fingerprint of each encounter."""
        if self.day != ChosenDay():
            return {}
        with draft.folder.confined():
            return {fingerprint(e.load()): found for e, found in self.chances(draft, result)}

    def chances(self, draft: FrozenDraft, result: R) -> Chances:
        """For the draft, and for each that the GM can make of it with one press."""
        yield from ()

    @abstractmethod
    def ask(self, draft: FrozenDraft, **options: Any) -> R: ...

    @abstractmethod
    def page(self, result: R) -> Page: ...

    @abstractmethod
    def write_up(self, draft: FrozenDraft, result: R, runner: Runner) -> str: ...


@dataclass(frozen=True)
class SimulateQuestion(Question[Simulation]):
    def ask(self, draft: FrozenDraft, **options: Any) -> Simulation:
        return fracas.simulate(draft.load(), spread=True, **options)

    def chances(self, draft: FrozenDraft, result: Simulation) -> Chances:
        yield draft, result

    def page(self, result: Simulation) -> Page:
        """Without the commands that replay a fight, since a draft may have no file."""
        page = analysis.simulation_page(result, "")
        return replace(page, blocks=[b for b in page.blocks if not isinstance(b, Verbatim)])

    def write_up(self, draft: FrozenDraft, result: Simulation, runner: Runner) -> str:
        encounter = draft.load()
        return analysis.simulation_report(result, encounter, None, runner, steps_in(encounter))


@dataclass(frozen=True)
class BalanceQuestion(Question[Balance]):
    key: str
    target: float
    side: str | None = None
    aim: str = "win"
    used: float | str | None = None  # The value that the GM has put in the draft.

    def ask(self, draft: FrozenDraft, **options: Any) -> Balance:
        fights, rests = self.day.load(draft), self.day.rests
        return fracas.balance(
            fights, self.key, self.target, side=self.side, rest=rests, aim=self.aim, **options
        )

    def why_not_use(self, draft: FrozenDraft) -> str:
        """Why changing the draft alone wouldn't give the day that was played, or else nothing."""
        day, own = DayKeys(self.day.load(draft)), Keys(draft.load())
        key = day.find(self.key)
        is_travelling = {day.travels(day.keys[n], e) for n, p in key.parts.items() for e in p.slots}
        ours = {place for place, name in enumerate(self.day.fights) if name == THIS_FIGHT}
        if is_travelling != {True} and key.parts.keys() != ours:
            if key.parts.keys() - ours:
                titles = dict.fromkeys(day.fights[place].name for place in key.parts)
                return f"To use it, make the change in {listed([*titles])}."
            return "This fight comes more than once. To use it, make the change in a copy."
        reasons = (why_not_hold(day, own, slot) for slot in own.find(key.text).slots)
        return next((f"{why} To use it, make the change there." for why in reasons if why), "")

    def changed(self, draft: FrozenDraft, value: float | str) -> FrozenDraft:
        return draft.with_value(DayKeys(self.day.load(draft)).find(self.key).text, value)

    def chances(self, draft: FrozenDraft, result: Balance) -> Chances:
        if result.aim == "win" and result.side == draft.load().party:
            for each in result.neighbors:
                yield draft.with_value(self.key, each.value), Chance(each.chance, each.fights)
                if each.value == result.was:
                    yield draft, Chance(each.chance, each.fights)

    def page(self, result: Balance) -> Page:
        return analysis.balance_page(result)

    def write_up(self, draft: FrozenDraft, result: Balance, runner: Runner) -> str:
        value = result.value if self.used is None else self.used
        keys = DayKeys(self.day.load(draft))
        course = course_of(keys.fights, self.side, self.day.rests, None)
        day = course.day(keys.fights_with([(keys.find(self.key), value)]), result.confirming_seed)
        return analysis.balance_report(result, day, runner, value)


@dataclass(frozen=True)
class AdviseQuestion(Question[Advice]):
    side: str

    def ask(self, draft: FrozenDraft, **options: Any) -> Advice:
        return fracas.advise(draft.load(), self.side, **options)

    def chances(self, draft: FrozenDraft, result: Advice) -> Chances:
        if result.side == (encounter := draft.load()).party:
            best = result.plans[0]
            advised = draft.varied(given_orders(encounter, result.side, best.orders))
            yield advised, Chance(best.chance, best.fights)
            yield draft, Chance(result.baseline.chance, result.baseline.fights)

    def page(self, result: Advice) -> Page:
        return analysis.advice_page(result)

    def write_up(self, draft: FrozenDraft, result: Advice, runner: Runner) -> str:
        return analysis.advice_report(result, draft.load(), None, runner)


@dataclass(frozen=True)
class StudyQuestion(Question[Study]):
    vary: dict[str, Any]
    side: str | None = None

    def ask(self, draft: FrozenDraft, **options: Any) -> Study:
        return fracas.study(
            self.day.load(draft), self.vary, side=self.side, rest=self.day.rests, **options
        )

    def chances(self, draft: FrozenDraft, result: Study) -> Chances:
        keys = Keys(draft.load())
        now = {
            key: {value_text(current_value(keys, slot)) for slot in keys.find(key).slots}
            for key in result.keys
        }
        for row in result.rows if result.side == keys.encounter.party else ():
            if all(now[key] == {value_text(value)} for key, value in row.values.items()):
                yield draft, Chance(row.chance, row.fights)

    def page(self, result: Study) -> Page:
        page = analysis.study_page(result, with_flags=False)
        blocks: list[TextTable | Histogram | str] = []
        for block in page.blocks:
            if isinstance(block, TextTable) and len(block.rows) > MOST_ROWS:
                blocks.append(f"These are the first {MOST_ROWS} rows. The CSV has them all.")
                block = replace(block, rows=block.rows[:MOST_ROWS])
            blocks.append(block)
        return replace(page, blocks=blocks)

    def write_up(self, draft: FrozenDraft, result: Study, runner: Runner) -> str:
        fights = self.day.load(draft)
        first = StudyValues(fights, self.vary).fights_with(result.rows[0].values)
        day = course_of(fights, self.side, self.day.rests, None).day(first, result.seed)
        return analysis.study_report(result, day, runner, with_flags=False)


@dataclass(frozen=True)
class GauntletQuestion(Question[Gauntlet]):
    def ask(self, draft: FrozenDraft, **options: Any) -> Gauntlet:
        return fracas.gauntlet(self.day.load(draft), rest=self.day.rests, **options)

    def page(self, result: Gauntlet) -> Page:
        return analysis.gauntlet_page(result)

    def write_up(self, draft: FrozenDraft, result: Gauntlet, runner: Runner) -> str:
        day = day_of(self.day.load(draft), self.day.rests, result.seed, None)
        return analysis.gauntlet_report(result, day, runner)


@dataclass
class Answer(Generic[R]):
    draft: FrozenDraft  # As it was when it was asked about.
    result: R
    # Each `basis` that it is true of, with the question to report on. The first was asked.
    cases: list[tuple[object, Question[R]]]

    def question_for(self, now: FrozenDraft) -> Question[R]:
        basis = self.cases[0][1].basis(now)
        for known, question in reversed(self.cases):
            if known == basis:
                return question
        raise InputError(OUTDATED)

    def report(self, now: FrozenDraft, progress: Progress) -> str:
        """On the draft as it is `now`, under the title that it has now."""
        question, result = self.question_for(now), self.result
        if (
            isinstance(result, Simulation | Balance | Advice | Study)
            and question.day == ChosenDay()
        ):
            result = cast(R, replace(result, name=now.load().name))
        return question.report(self.draft, self.cases[0][0], result, progress)


def use(answer: Answer[Balance], value: float | str | None) -> FrozenDraft:
    """The draft that was asked about, with that value. None gives it as it was."""
    question = replace(cast(BalanceQuestion, answer.cases[0][1]), used=value)
    draft = answer.draft if value is None else question.changed(answer.draft, value)
    answer.cases.append((question.basis(draft), question))
    return draft
