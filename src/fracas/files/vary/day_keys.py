"""What can be varied in a day of fights, as `2:Orc.count` is. A lone fight is a day of one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, errors_at
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import counted, quoted
from fracas.files.vary.keys import Key, Keys, Slot, is_among, offered
from fracas.files.vary.travelling_party import party_names, situation_keys, with_party_of
from fracas.files.vary.variation import Variation


@dataclass(frozen=True)
class DayKey:
    name: str
    text: str  # As one fight takes it.
    parts: dict[int, Key]  # By the place of each fight that it changes. The party's is the first.


class DayKeys:
    def __init__(self, fights: Sequence[Encounter]) -> None:
        """Each has the first one's party."""
        self.fights = fights
        self.keys = [Keys(each) for each in fights]
        self.party = party_names(fights[0]) if len(fights) > 1 else []

    def find(self, text: str) -> DayKey:
        """With no fight named before a colon, it is in every fight that has it."""
        if len(self.fights) == 1 or not isinstance(text, str):
            key = self.keys[0].find(text)
            return DayKey(key.name, text, {0: key})
        prefix, places, text = self.split(text)
        parts: dict[int, Key] = {}
        for place in places:
            with errors_at(f"fight {place + 1}"):
                key = self.keys[place].find(text)
            travelling = [each for each in key.slots if self.travels(self.keys[place], each)]
            if travelling and prefix:
                raise InputError(
                    f"{key.name} goes with the party, so it is varied for the whole day. "
                    f"Leave out {quoted(prefix)}."
                )
            if place == 0:
                self.check_not_amended(travelling)
            elif travelling:
                key = replace(key, slots=tuple(e for e in key.slots if e not in travelling))
            if key.slots:
                parts[place] = key
        if not parts:
            raise InputError(f"fight 1 has no {quoted(text)}, and it has the party. Name another.")
        return DayKey(prefix + next(iter(parts.values())).name, text, parts)

    def split(self, text: str) -> tuple[str, list[int], str]:
        """Any prefix, the places of the fights that are meant, and the rest."""
        first, colon, rest = text.partition(":")
        first, every = first.strip(), range(len(self.fights))
        if colon and (named := [n for n in every if fold(first) in self.names_of(n)]):
            return f"{first}:", named, rest.strip()
        if places := [n for n in every if has_subject(self.keys[n], text)]:
            return "", places, text
        if colon:
            raise InputError(
                f"the day has {counted(len(every), 'fight')}, and none is {quoted(first)}. "
                "Before the colon, give a fight's number or its file's name."
            )
        subjects = [*dict.fromkeys(name for keys in self.keys for name in keys.subjects)]
        near = nearest_name(text.partition(".")[0], subjects)
        raise InputError(
            f"no fight of the day has anything called {quoted(text)} to vary. "
            + f'Did you mean "{near}"? ' * bool(near)
            + f"Give NAME.KEY for {offered(subjects)}, or a file's own key, such as rules.KEY."
        )

    def names_of(self, place: int) -> set[str]:
        file = Path(self.fights[place].file)
        return {str(place + 1), *map(fold, (str(file), file.name, file.stem))}

    def travels(self, keys: Keys, slot: Slot) -> bool:
        """Whether the party takes that value from one fight to the next."""
        is_ours = any(keys.recipe.sources.get(name) is slot.entry for name in self.party)
        is_situation = slot.route[0] in situation_keys(keys.encounter.game)
        return slot.entry is not None and is_ours and not is_situation

    def check_not_amended(self, slots: Sequence[Slot]) -> None:
        """The change would end with the first fight, as its amendment does."""
        for slot in slots:
            assert slot.entry is not None
            amendment = slot.entry.amendment(self.keys[0].recipe.fight_files)
            if amendment and slot.route[0] in {"health", *amendment.values}:
                raise InputError(
                    f"{self.fights[0].file} amends {slot.entry.name} for that fight alone, so its "
                    f"`{slot.route[0]}` can't be varied for the whole day. Vary something else."
                )

    def variations(self, values: Sequence[tuple[DayKey, Any]]) -> list[Variation]:
        """One for each fight. The later ones are as yet with the party as it was."""
        variations = [Variation(keys) for keys in self.keys]
        for key, value in values:
            for place, part in key.parts.items():
                variations[place].set(part, value)
        return variations

    def fights_with(self, values: Sequence[tuple[DayKey, Any]]) -> list[Encounter]:
        first, *later = self.variations(values)
        fights = [first.encounter()]
        for variation in later:
            fight = variation.encounter() if variation.changes else variation.keys.encounter
            if first.changes:
                fight = with_party_of(fights[0], fight, variation.changes.get(""))
            fights.append(fight)
        return fights


def has_subject(keys: Keys, text: str) -> bool:
    names = (*keys.subjects, *keys.recipe.sources)
    is_named = any(f"{fold(text)}.".startswith(f"{fold(name)}.") for name in names)
    return is_named or is_among(text, keys.slots(None))
