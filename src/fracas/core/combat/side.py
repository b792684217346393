"""Who is up on each side, kept as the fight goes so that no turn has to scan everyone."""

from typing import Final, Generic, TypeVar

from mypy_extensions import i64

from fracas.core.combat.combatant import DOWN, Combatant

C = TypeVar("C", bound=Combatant)


class Side(Generic[C]):
    def __init__(self, name: str) -> None:
        self.name = name
        self.up: Final[list[C]] = []  # In the order listed.
        self.down: list[C] = []  # In the order they fell.
        self.known_weakest: C | None = None
        self.due: i64 = 0  # How many are to come, in a round that is known.

    @property
    def stands(self) -> bool:
        return len(self.up) > 0 or self.due > 0

    def add(self, member: C) -> None:
        if member.up:
            place: i64 = len(self.up)
            while place > 0 and self.up[place - 1].index > member.index:
                place -= 1
            if place == len(self.up):
                self.up.append(member)
            else:
                self.up.insert(place, member)
            self.known_weakest = None
        elif member.state == DOWN:
            self.down.append(member)
        elif member.arrives > 0:
            self.due += 1

    def remove(self, member: C) -> None:
        if member.up:
            self.up.remove(member)
        elif member.state == DOWN:
            self.down.remove(member)
        elif member.arrives > 0:
            self.due -= 1
        if member is self.known_weakest:
            self.known_weakest = None

    def note_hurt(self, member: C) -> None:
        if self.known_weakest is not None and member.up and weaker(member, self.known_weakest):
            self.known_weakest = member

    def note_healed(self, member: C) -> None:
        if member is self.known_weakest:
            self.known_weakest = None

    def weakest(self) -> C | None:
        """The one that is up with the least health."""
        if self.known_weakest is None:
            for member in self.up:
                if self.known_weakest is None or weaker(member, self.known_weakest):
                    self.known_weakest = member
        return self.known_weakest


def weaker(a: Combatant, b: Combatant) -> bool:
    return a.health < b.health or (a.health == b.health and a.index < b.index)
