"""Commands, answers, undo and redo: all that changes a saved fight, inside its transaction."""

from dataclasses import asdict, replace
from itertools import dropwhile

from fracas.core.errors import FracasError, IllegalAction, InputError
from fracas.core.live.actions import Command
from fracas.core.text.names import abbreviated, fold
from fracas.core.text.words import counted, listed
from fracas.table.commands.catalog import actions, ends_in_text, is_an_outcome, waits
from fracas.table.commands.lines import DICE_WORDS, TypedDice, in_words, read, read_dice
from fracas.table.commands.parser import Parser, Words, is_number, read_number
from fracas.table.commands.perform import DONE, carry_out
from fracas.table.state.events import Noted
from fracas.table.state.pending_commands import (
    BOOK,
    CHOICE,
    DIE,
    GM,
    OUTCOME,
    OVERRULE,
    REAL,
    RULING,
    Answer,
    Asked,
    Draft,
    Overtaken,
    Prompt,
    command_in,
    label_of,
)
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.storage.save import SaveError

YES, NO = "yes", "no"
DECLINING = {"none", "no", "no one", "keep", "decline"}  # Options that are to take nothing.


class History:
    """It keeps nothing but the lines to tell the GM, and lasts for one request."""

    def __init__(self, saved: SavedFight, unattended: bool = False) -> None:
        self.saved = saved
        self.cursor = saved.cursor
        self.live = saved.setup.live
        self.unattended = unattended
        self.lines: list[str] = []

    @property
    def asking(self) -> Draft:
        if not self.cursor.drafts:
            raise IllegalAction("No question is open.")
        return self.cursor.drafts[-1]

    def line(self, line: str) -> None:
        work = self.saved.present()
        self.start(line, work, *read(work, line))

    def command(self, command: Command, dice: TypedDice, can_be_an_outcome: bool) -> None:
        work, prompt = self.saved.present(), self.cursor.prompt
        text = in_words(work, command)
        if (
            can_be_an_outcome
            and prompt
            and prompt.kind == OUTCOME
            and is_an_outcome(command.action)
        ):
            self.use(dice)
            self.give(text)["command"] = asdict(command)
            self.go_on()
        else:
            self.start(text, work, command, dice)

    def start(self, text: str, work: WorkingCopy, command: Command, dice: TypedDice) -> None:
        drafts = self.cursor.drafts
        is_a_reroll = any(each.base is not None for each in drafts)
        if drafts and (waits(actions(self.live)[command.action]) or is_a_reroll):
            raise IllegalAction("A question is open. Answer it, or `cancel` what asked it.")
        self.begin(Draft(text, self.cursor.head, work.turn, command=command), dice)

    def begin(self, draft: Draft, dice: TypedDice) -> None:
        draft.holds_back_redo = self.saved.can_redo()
        self.cursor.drafts.append(draft)
        self.use(dice)
        self.go_on(is_new=True)

    def use(self, dice: TypedDice) -> None:
        self.asking.typed, self.asking.next_roll = list(dice.typed), dice.next_roll

    def give(self, value: str) -> Answer:
        prompt = self.asking.prompt
        assert prompt is not None
        self.asking.answers.append(
            Answer(key=prompt.key, who=prompt.who, value=value, by_hand=True)
        )
        return self.asking.answers[-1]

    def answer(self, words: Words) -> None:
        draft = self.asking
        prompt = draft.prompt
        assert prompt is not None
        if not words:
            raise InputError("no answer was given. Write `answer OPTION`.")
        if prompt.kind == DIE:
            typed, next_roll = read_dice(words, self.live)
            self.use(TypedDice(typed, next_roll or draft.next_roll))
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
            text = option_meant(self.without_dice(text, prompt.kind), prompt)
            if prompt.kind == CHOICE or (prompt.kind == OUTCOME and DONE.startswith(text)):
                text = abbreviated(text, prompt.options, "option")
        self.give(text)
        self.go_on()

    def without_dice(self, text: str, kind: str) -> str:
        """An answer may end with dice for the roll that it calls for. Free text is left whole."""
        words = Words(text)
        if kind == OUTCOME and ends_in_text(self.live, text):
            return text
        text = words.take(words.before(DICE_WORDS))
        self.use(read_dice(words, self.live))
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
        setup = self.saved.setup
        work = self.saved.working_copy(draft, self.unattended)
        command = draft.command or read(work, draft.text)[0]
        if waits(actions(self.live)[command.action]) and draft.turn not in ([], work.turn):
            raise Overtaken
        earlier = range(0) if draft.base is None else range(draft.base + 1, self.cursor.head + 1)
        if set(earlier) - self.saved.overruled():  # The log tells of this command already.
            work.log.add(Noted("The GM has that rolled again:", shown=True))
        try:
            carry_out(work, command, turn_is_held=len(self.cursor.drafts) > 1)
            draft.prompt = None
        except Asked as asked:
            draft.prompt = asked.prompt
            del draft.answers[work.source.used :]
            who = work.fight.acting.index if asked.prompt.who == GM else asked.prompt.who
            asked_of = work.fight.combatants[who]
            is_fogged = all(work.fog.hides(side, asked_of) for side in work.fog.parties)
            if not work.is_hidden(asked_of) and not is_fogged:
                draft.seen_at = len(draft.answers)
        told, draft.events = draft.events, setup.codec.encode(work.log.events)
        draft.fogged = work.log.fogged
        pairs = zip(told, draft.events, strict=False)
        same = next((n for n, (a, b) in enumerate(pairs) if a != b), len(told))
        if same < len(told) and same < len(draft.events):
            self.lines.append(f"{draft.label} now goes like this:")
        self.lines += setup.narration.story(work.log.events[same:])
        if draft.prompt is None:
            self.cursor.drafts.pop()
            self.saved.add_step(draft, work)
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
        who = self.whose(words, is_last=True)
        draft = self.latest_again()
        draft.answers = draft.answers[: last_roll(draft.answers, who)]
        self.begin(draft, read_dice(words, self.live))

    def overrule(self, words: Words) -> None:
        """The other dice of that step stay as they fell."""
        who = self.whose(words, is_last=False)
        is_a_step = not self.cursor.latest_is_a_draft
        draft = self.latest_again()
        place = last_by_itself(draft.answers, who, words.rest())
        draft.answers[place]["value"] = True
        later = dropwhile(lambda each: each.get("by_itself"), draft.answers[place + 1 :])
        draft.answers = [*draft.answers[: place + 1], *later]
        draft.overrules |= is_a_step
        self.begin(draft, TypedDice())

    def whose(self, words: Words, is_last: bool) -> int | None:
        if not words or words.peek().lower() in DICE_WORDS:
            return None
        work = self.saved.working_copy()
        parser = Parser(words, work.present, work.fight.acting)
        parser.stops = set(DICE_WORDS)
        return parser.combatant(is_last).index

    def latest_again(self) -> Draft:
        """A finished one becomes a step of its own, on the state before the one it replaces."""
        cursor = self.cursor
        if cursor.latest_is_a_draft:
            return cursor.drafts.pop()
        last = self.saved.latest_step()
        answers, command = last["answers"] * bool(cursor.head), command_in(last.get("command"))
        return Draft(last["text"], cursor.head, [], last["base"], answers, command=command)

    def undo(self) -> None:
        cursor = self.cursor
        if cursor.latest_is_a_draft:
            if self.asking.holds_back_redo:
                self.saved.forget_what_was_undone()
            cursor.undone.append(cursor.drafts.pop())
            self.lines.append(f"Undid {cursor.undone[-1].label}.")
        elif cursor.head == 0:
            raise IllegalAction("There is nothing to undo.")
        else:
            self.lines.append(f"Undid {self.latest()}.")
            cursor.drafts += reversed([d for d in cursor.dropped if d.dropped_at == cursor.head])
            cursor.dropped = [d for d in cursor.dropped if d.dropped_at < cursor.head]
            cursor.head -= 1
            self.settle()

    def redo(self) -> None:
        cursor = self.cursor
        if not self.saved.can_redo():
            raise IllegalAction("There is nothing to redo.")
        if cursor.can_redo_a_draft:
            cursor.drafts.append(cursor.undone.pop())
            self.lines.append(f"Redid {self.asking.label}.")
        else:
            cursor.head += 1
            self.lines.append(f"Redid {self.latest()}.")
            self.settle()

    def latest(self) -> str:
        step = self.saved.latest_step()
        if self.cursor.head in self.cursor.overrulings:
            return label_of("overrule")
        return label_of(step["text"] if step["base"] == self.cursor.head - 1 else "reroll")

    def choose_dice(self, names: list[str], real: bool) -> None:
        """A player's own setting. It is no step, so undo and redo leave it alone."""
        self.cursor.real_dice |= dict.fromkeys(names, real)
        self.settle()

    def resume(self) -> None:
        """Drop any draft that today's rules don't bring to the question it stopped at."""
        while self.cursor.drafts and not still_asks(self.saved):
            self.drop()


def is_yes_or_no(text: str, prompt: Prompt) -> bool:
    return prompt.kind in (CHOICE, RULING) and fold(text) in (YES, NO)


def option_meant(text: str, prompt: Prompt) -> str:
    """For `yes` or `no`, the one option that it can mean. Any other answer is left as it is."""
    if not is_yes_or_no(text, prompt) or fold(text) in map(fold, prompt.options):
        return text
    meant = [each for each in prompt.options if (each in DECLINING) == (fold(text) == NO)]
    if len(meant) != 1:
        raise InputError(f"say which: {listed(meant or prompt.options, 'or')}.")
    return meant[0]


def rehearse(saved: SavedFight) -> tuple[WorkingCopy, Asked | None]:
    """Run the open draft again as far as its question, on a copy that is only to look at."""
    draft = saved.cursor.drafts[-1]
    work = saved.working_copy(replace(draft, answers=list(draft.answers), typed=list(draft.typed)))
    try:
        carry_out(work, draft.command or read(work, draft.text)[0], len(saved.cursor.drafts) > 1)
    except Asked as asked:
        return work, asked
    except (Overtaken, FracasError):
        pass
    return work, None


def copy_so_far(saved: SavedFight) -> WorkingCopy:
    """The present, which is the middle of a command if a question is open. Only to look at."""
    if saved.cursor.prompt:
        work, asked = rehearse(saved)
        if asked:
            return work
    return saved.working_copy()


def still_asks(saved: SavedFight) -> bool:
    draft, (work, asked) = saved.cursor.drafts[-1], rehearse(saved)
    if asked is None or draft.prompt is None:
        return False
    now, then = asked.prompt, draft.prompt
    # A later release may have added options, after those that were offered.
    same = (now.key, now.who, now.options[: len(then.options)]) == (
        then.key,
        then.who,
        then.options,
    )
    return same and work.source.draft.answers[: work.source.used] == draft.answers


def last_by_itself(answers: list[Answer], who: int | None, ability: str) -> int:
    """The place of the answer that let the last such thing happen."""
    places = {
        place: each["key"].removeprefix(OVERRULE)
        for place, each in enumerate(answers)
        if each["key"].startswith(OVERRULE) and not each["value"] and who in (None, each["who"])
    }
    if not places:
        raise IllegalAction("The last step has nothing to overrule. `undo` goes further back.")
    meant = ability and abbreviated(ability, set(places.values()), "ability in the last step")
    return max(place for place, name in places.items() if meant in ("", name))


def last_roll(answers: list[Answer], who: int | None) -> int:
    for place in reversed(range(len(answers))):
        if answers[place].get("opens_roll") and who in (None, answers[place]["who"]):
            return place
    raise IllegalAction("The last step has no such roll. `undo` goes further back.")
