"""Where a draft names a combatant: in its goals, cues, `flees_without`, orders and `summons`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from fracas.core.combat.encounter import GUARD
from fracas.core.errors import InputError
from fracas.core.sheets.forms import as_text
from fracas.core.text.names import fold, plain
from fracas.core.text.words import quoted
from fracas.files.io.plain_data import Table, as_list, get, put
from fracas.files.schema.order_forms import read_targets
from fracas.files.schema.scenario_forms import CUE
from fracas.web.builder.member import Member, folded, names_of

GOAL_KEYS = ("defeat", "who", "capture", "protect")
# A member's keys that name another, and what to call each in a question.
PARTS = {
    "arrives": "{}'s cue to arrive",
    "flees_without": "{}'s cue to flee",
    "targets": "{}'s targets",
    "stance": "{}'s stance",
}


@dataclass
class Edit:
    """Gives each name that is mentioned a new one. What names one that has None is taken out."""

    new_name: Callable[[str], str | None]
    lost: list[str]

    def name(self, value: Any) -> Any:
        written = as_text(value)
        new = self.new_name(written) if isinstance(written, str) else written
        return value if new == written else new

    def cue(self, value: Any) -> Any:
        found = CUE.fullmatch(text := plain(str(value)))
        if found is None or (name := self.name(found[1])) == found[1]:
            return value
        return name and text[: found.start(1)] + name + text[found.end(1) :]

    def marks(self, value: Any) -> Any:
        with suppress(InputError):
            if isinstance(old := read_targets(value), list):
                new = [name for name in map(self.name, old) if name is not None]
                return value if new == old else new or None
        return value

    def stance(self, value: Any) -> Any:
        word, _, charge = str(value).strip().partition(" ")
        if fold(word) != GUARD or (name := self.name(charge)) == charge:
            return value
        return name and f"{word} {name}"

    def goal(self, goal: Any, number: int) -> bool:
        """Whether it is left with a meaning."""
        for key in GOAL_KEYS if isinstance(goal, dict) else ():
            old = as_list(written := get(goal, key, []))
            new = [name for name in map(self.name, old) if name is not None]
            title = (
                f"the goal {quoted(get(goal, 'name'))}" if get(goal, "name") else f"goal {number}"
            )
            if old and not new:
                self.lost.append(title)
                return False
            self.lost += [f"{each} from {title}" for each in old if self.name(each) is None]
            if new != old:
                put(goal, key, new if isinstance(written, list) else new[0])
        return True

    def effects(self, value: Any, owner: str) -> Any:
        """A copy, in which any table may be an effect that summons."""
        if isinstance(value, list):
            return [new for each in value if (new := self.effects(each, owner)) is not None]
        if not isinstance(value, dict):
            return value
        table = {k: new for k, v in value.items() if (new := self.effects(v, owner)) is not None}
        if summoned := get(table, "summons"):
            if (name := self.name(summoned)) is None:
                self.lost.append(f"{owner}'s {quoted(get(table, 'name', 'summons'))}")
                return None
            put(table, "summons", name)
        return table

    def value(self, key: str, value: Any, owner: str) -> Any:
        part = next((each for each in PARTS if fold(each) == fold(key)), None)
        if part is None:
            return self.effects(value, owner)
        edit = {"arrives": self.cue, "targets": self.marks, "stance": self.stance}.get(part)
        if (new := (edit or self.name)(value)) is None:
            self.lost.append(PARTS[part].format(owner))
        return new


class Mentions:
    def __init__(self, data: Table, members: list[Member], keep: Callable[[Member], None]) -> None:
        self.data, self.members, self.keep = data, members, keep

    def known(self) -> set[str]:
        """The names that mean someone, folded."""
        return names_of(self.members) | {folded(each.values, "kind") for each in self.members}

    def follow(self, member: Member) -> None:
        """To its new name. That is being typed, so it may pass through a blank, or another's."""
        old, new = member.mentioned_as, member.name
        others = [each for each in self.members if each is not member]
        if old == new or not new or fold(new) in names_of(others):
            return
        if any(fold(new) == folded(each.values, "kind") for each in others) and self.has(new):
            return
        olds, news = ([name, *member.names_if_called(name)] for name in (old, new))
        names = dict(zip(map(fold, olds), news, strict=True))
        if old and fold(old) not in names_of(others):
            # A bestiary's sheet needn't be copied here to mend a name that its `kind` still has.
            is_kept = fold(old) == folded(member.values, "kind")
            self.edit(lambda name: names.get(fold(name), name), inherited=not is_kept)
        member.mentioned_as = new

    def has(self, name: str) -> bool:
        members = [Member(deepcopy(each.own), each.inherited) for each in self.members]
        return bool(Mentions(deepcopy(self.data), members, lambda _: None).drop({fold(name)}))

    def drop(self, names: set[str]) -> list[str]:
        """Says what went."""
        return self.edit(lambda name: None if fold(name) in names - {""} else name, inherited=True)

    def edit(self, new_name: Callable[[str], str | None], inherited: bool) -> list[str]:
        edit = Edit(new_name, [])
        goals = as_list(get(self.data, "goals", []))
        kept = [goal for number, goal in enumerate(goals, start=1) if edit.goal(goal, number)]
        if len(kept) < len(goals):
            put(self.data, "goals", kept or None)
        for member in self.members:
            for key, new in list(changes(edit, member, inherited)):
                put(member.own, key, new)
                self.keep(member)
        return edit.lost


def changes(edit: Edit, member: Member, inherited: bool) -> Iterator[tuple[str, Any]]:
    for key, old in (member.values if inherited else member.own).items():
        new = edit.value(key, old, member.name)
        if new is not old and repr(new) != repr(old):
            # Only an empty list takes away what is inherited.
            is_list = isinstance(old, list | dict) and get(member.inherited, key)
            yield key, new or ([] if is_list else None)
