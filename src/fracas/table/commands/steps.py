"""Everything that changes a save. Each method runs inside one of the journal's transactions."""

from fracas.core.errors import FracasError, IllegalAction, InputError
from fracas.core.live.play import Data
from fracas.core.text.names import abbreviated, fold
from fracas.core.text.words import counted
from fracas.table.commands import perform
from fracas.table.commands.parser import Parser, Words, is_number, read_number
from fracas.table.state.drafts import BOOK, CHOICE, DIE, OUTCOME, REAL, Asked, Draft, Overtaken
from fracas.table.state.events import Noted
from fracas.table.state.live_fight import Journal
from fracas.table.state.working_copy import Stage
from fracas.table.storage.save import SaveError


class Steps:
    def __init__(self, journal: Journal, unattended: bool = False) -> None:
        self.journal = journal
        self.cursor = journal.cursor
        self.live = journal.ground.live
        self.unattended = unattended
        self.lines: list[str] = []  # What to tell the GM.

    @property
    def asking(self) -> Draft:
        if not self.cursor.drafts:
            raise IllegalAction("No question is open.")
        return self.cursor.drafts[-1]

    def command(self, line: str) -> None:
        stage = self.journal.stage()
        order = perform.read(stage, line)
        drafts = self.cursor.drafts
        if drafts and (order.waits or any(each.base is not None for each in drafts)):
            raise IllegalAction("A question is open. Answer it, or `cancel` what asked it.")
        self.begin(
            Draft(line, self.cursor.head, stage.turn, typed=order.typed, next_roll=order.next_roll)
        )

    def begin(self, draft: Draft) -> None:
        self.journal.save.drop_steps_after(self.cursor.head)
        self.cursor.undone.clear()
        self.cursor.drafts.append(draft)
        self.go_on(is_new=True)

    def answer(self, words: Words) -> None:
        draft = self.asking
        prompt = draft.prompt
        assert prompt is not None
        if not words:
            raise InputError("no answer was given. Write `answer OPTION`.")
        if prompt.kind == DIE:
            draft.typed, next_roll = perform.read_dice(words, self.live)
            draft.next_roll = next_roll or draft.next_roll
            self.go_on(is_new=True)
            return
        text = words.rest()
        if is_number(text):
            if not 1 <= read_number(text) <= len(prompt.options):
                raise InputError(f"there is no option {text}. Give 1 to {len(prompt.options)}.")
            text = prompt.options[read_number(text) - 1]
        elif exact := [each for each in prompt.options if fold(each) == fold(text)]:
            text = exact[0]
        else:
            text = self.without_dice(draft, text, prompt.kind)
            if prompt.kind == CHOICE or (prompt.kind == OUTCOME and perform.DONE.startswith(text)):
                text = abbreviated(text, prompt.options, "option")
        draft.answers.append({"key": prompt.key, "who": prompt.who, "value": text, "by_hand": True})
        self.go_on()

    def without_dice(self, draft: Draft, text: str, kind: str) -> str:
        """An answer may end with the dice for the roll that it calls for. A note is all text."""
        words = Words(text)
        if kind == OUTCOME and any(each.startswith(words.peek()) for each in ("note", "secret")):
            return text
        text = words.take(words.before(perform.DICE_WORDS))
        draft.typed, draft.next_roll = perform.read_dice(words, self.live)
        return text

    def go_on(self, is_new: bool = False) -> None:
        """Run the open draft, which fails if it is at fault, and then those that it held up."""
        draft = self.asking
        try:
            finished = self.run(draft)
        except Overtaken:
            self.drop()
        else:
            if finished and draft.typed:
                left = counted(len(draft.typed), "more die").replace("dies", "dice")
                if is_new:
                    raise InputError(f"that is {left} than the rules call for. Leave out the last.")
                self.lines.append(f"There was {left} than the rules called for.")
            if not finished:
                return
        self.settle()

    def settle(self) -> None:
        """The state has changed under the waiting drafts, so each is run on the new one."""
        while self.cursor.drafts:
            try:
                if not self.run(self.asking):
                    return
            except SaveError:
                raise
            except (Overtaken, FracasError):
                self.asking.dropped_at = self.cursor.head
                if self.asking.since < self.cursor.head:
                    self.cursor.dropped.append(self.asking)
                self.drop()

    def drop(self) -> None:
        self.lines.append(f"Dropped {self.cursor.drafts.pop().label}, which no longer applies.")

    def run(self, draft: Draft) -> bool:
        """True if it finished, and so became a step."""
        ground = self.journal.ground
        stage = self.journal.stage(draft, self.unattended)
        order = perform.read(stage, draft.text)
        if order.waits and draft.turn not in ([], stage.turn):
            raise Overtaken
        if draft.base is not None:
            stage.record(Noted("The GM has that rolled again:"))
        try:
            perform.carry_out(stage, order, turn_is_held=len(self.cursor.drafts) > 1)
            draft.prompt = None
        except Asked as asked:
            draft.prompt = asked.prompt
            del draft.answers[stage.source.used :]
        told, draft.events = draft.events, ground.codec.encode(stage.recorder.events)
        pairs = zip(told, draft.events, strict=False)
        same = next((n for n, (a, b) in enumerate(pairs) if a != b), len(told))
        if same < len(told) and same < len(draft.events):
            self.lines.append(f"{draft.label} now goes like this:")
        self.lines += filter(None, map(ground.narrate, stage.recorder.events[same:]))
        if draft.prompt is None:
            self.cursor.drafts.pop()
            self.journal.add_step(draft, stage)
        return draft.prompt is None

    def back(self) -> None:
        draft = self.asking
        by_hand = [place for place, each in enumerate(draft.answers) if each["by_hand"]]
        if not by_hand:
            self.cancel()
            return
        last = draft.answers[by_hand[-1]]
        draft.next_roll = BOOK if "flag" in last else REAL if "opens_roll" in last else ""
        draft.answers, draft.typed = draft.answers[: by_hand[-1]], []
        self.go_on()

    def cancel(self) -> None:
        self.lines.append(f"Canceled {self.asking.label}.")
        self.cursor.drafts.pop()
        self.settle()

    def reroll(self, words: Words) -> None:
        """It is a step of its own, on the state before the one that it replaces."""
        stage, cursor = self.journal.stage(), self.cursor
        who = None
        if words and words.peek().lower() not in perform.DICE_WORDS:
            parser = Parser(words, stage.present, stage.fight.acting)
            parser.stops = set(perform.DICE_WORDS)
            who = parser.combatant(is_last=True).index
        if cursor.latest_is_a_draft:
            draft = cursor.drafts.pop()
        else:
            last = self.journal.save.command(cursor.head)
            draft = Draft(
                last["text"], cursor.head, [], last["base"], last["answers"] * bool(cursor.head)
            )
        start = last_roll(draft.answers, who)
        draft.typed, draft.next_roll = perform.read_dice(words, self.live)
        draft.answers = draft.answers[:start]
        self.begin(draft)

    def undo(self) -> None:
        cursor = self.cursor
        if cursor.latest_is_a_draft:
            cursor.undone.append(cursor.drafts.pop())
            self.lines.append(f"Undid {cursor.undone[-1].label}.")
        elif cursor.head == 0:
            raise IllegalAction("There is nothing to undo.")
        else:
            self.lines.append(f"Undid `{self.latest()}`.")
            cursor.drafts += reversed([d for d in cursor.dropped if d.dropped_at == cursor.head])
            cursor.dropped = [d for d in cursor.dropped if d.dropped_at < cursor.head]
            cursor.head -= 1
            self.settle()

    def redo(self) -> None:
        cursor = self.cursor
        if cursor.undone and cursor.undone[-1].since == cursor.head:
            cursor.drafts.append(cursor.undone.pop())
            self.lines.append(f"Redid {self.asking.label}.")
        elif self.journal.save.has_step(cursor.head + 1):
            cursor.head += 1
            self.lines.append(f"Redid `{self.latest()}`.")
            self.settle()
        else:
            raise IllegalAction("There is nothing to redo.")

    def latest(self) -> str:
        command = self.journal.save.command(self.cursor.head)
        return str(command["text"]) if command["base"] == self.cursor.head - 1 else "reroll"

    def resume(self) -> None:
        """Drop any draft that today's rules don't bring to the question it stopped at."""
        while self.cursor.drafts and not still_asks(self.journal, self.asking):
            self.drop()


def trial_of(draft: Draft) -> Draft:
    return Draft(
        draft.text, 0, [], draft.base, list(draft.answers), list(draft.typed), draft.next_roll
    )


def stage_so_far(journal: Journal) -> Stage:
    """The present, with any outcomes that the GM is in the middle of giving. Only to look at."""
    drafts = journal.cursor.drafts
    if drafts and drafts[-1].prompt and drafts[-1].prompt.kind == OUTCOME:
        stage = journal.stage(trial_of(drafts[-1]))
        try:
            perform.carry_out(stage, perform.read(stage, drafts[-1].text), len(drafts) > 1)
        except Asked:
            return stage
        except (Overtaken, FracasError):
            pass
    return journal.stage()


def still_asks(journal: Journal, draft: Draft) -> bool:
    trial = trial_of(draft)
    stage = journal.stage(trial)
    try:
        perform.carry_out(stage, perform.read(stage, trial.text), len(journal.cursor.drafts) > 1)
    except Asked as asked:
        now, then = asked.prompt, draft.prompt
        same = then is not None and (now.key, now.who, now.options) == (
            then.key,
            then.who,
            then.options,
        )
        return same and trial.answers[: stage.source.used] == draft.answers
    except (Overtaken, FracasError):
        pass
    return False


def last_roll(answers: list[Data], who: int | None) -> int:
    for place in reversed(range(len(answers))):
        if answers[place].get("opens_roll") and who in (None, answers[place]["who"]):
            return place
    raise IllegalAction("The last step has no such roll. `undo` goes further back.")
