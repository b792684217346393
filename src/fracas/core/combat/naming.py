"""Whom a name means, in a goal, a cue or an order."""

from fracas.core.combat.encounter import Entrant
from fracas.core.errors import InputError
from fracas.core.text.names import look_up
from fracas.core.text.words import listed, quoted


class Names:
    """A name means one combatant or all of a `count`, or failing those, all of that `kind`."""

    def __init__(self, entrants: list[Entrant]) -> None:
        self.entrants = entrants
        self.meant: dict[str, list[str]] = {}
        for each in entrants:
            stems = self.meant.setdefault(each.kind, [])
            stems += [each.stem] * (each.stem not in stems)
        self.meant |= {name: [name] for each in entrants for name in (each.stem, each.name)}

    def of(self, name: str) -> list[str]:
        return look_up(name, self.meant, "combatant")

    def one(self, name: str) -> str:
        found = self.of(name)
        if len(found) > 1:
            raise InputError(f"{quoted(name)} could be {listed(found, 'or')}. Name one of those.")
        return found[0]

    def those(self, names: list[str]) -> list[Entrant]:
        return [each for each in self.entrants if each.name in names or each.stem in names]

    def enemies_of(self, one: Entrant, name: str) -> list[str]:
        found = self.of(name)
        if all(each.side == one.side for each in self.those(found)):
            raise InputError(f"{found[0]} is on its own side. Name an enemy.")
        return found

    def friend_of(self, one: Entrant, name: str) -> str:
        found = self.one(name)
        if all(each.side != one.side for each in self.those([found])):
            raise InputError(f"{found} is on another side. Name a friend.")
        return found
