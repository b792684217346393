"""Each combatant's `targets` and `stance`, checked against who is in the fight."""

from collections.abc import Iterator
from contextlib import contextmanager

from fracas.core.combat.encounter import ADVANCE, GUARD, HOLD, WAYS_TO_TARGET, Entrant
from fracas.core.combat.naming import Names
from fracas.core.errors import InputError
from fracas.core.text.words import listed
from fracas.files.load.build_combatants import Participant
from fracas.files.schema.faults import Faults

OR_A_WAY = f"Or give one of {listed(WAYS_TO_TARGET, 'or')}, in place of any names."


class OrderCheck:
    """An order may come with a party or a sheet, and name one whom this fight doesn't have.

    That is only an error in the file that is `strict`.
    """

    def __init__(self, everyone: list[Participant], strict: str, faults: Faults) -> None:
        self.everyone, self.strict, self.faults = everyone, strict, faults
        self.names = Names([each.entrant for each in everyone])

    def run(self, has_places: bool) -> None:
        """Spells each name as its bearer does."""
        checked: dict[int, Entrant] = {}  # The first of each `count` serves for the rest.
        for each in self.everyone:
            first = checked.setdefault(id(each.entry), each.entrant)
            if first is each.entrant:
                self.check(each, has_places)
            elif first.marks or each.entrant.marks or each.entrant.charge:
                each.entrant.take_orders({"targets": [], "stance": ""} | first.orders())

    def check(self, one: Participant, has_places: bool) -> None:
        entrant, marks = one.entrant, []
        for name in entrant.marks:
            with self.catching(one, "targets", OR_A_WAY * (len(entrant.marks) == 1)):
                marks += self.names.enemies_of(entrant, name)
        if entrant.marks:
            entrant.take_orders({"targets": marks})
        if charge := entrant.charge:
            entrant.take_orders({"stance": ""})
            with self.catching(one, "stance", ""):
                entrant.take_orders({"stance": f"{GUARD} {self.names.friend_of(entrant, charge)}"})
        place = one.entry.place_of_key("stance")
        if entrant.stance in (ADVANCE, HOLD) and not has_places and place.file == self.strict:
            self.faults.warn(place, "no one moves in this fight, so it changes nothing.")

    @contextmanager
    def catching(self, one: Participant, key: str, fix: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            place, is_alone = one.entry.place_of_key(key), self.is_one_side()
            if place.file == self.strict and not (is_alone and key == "targets"):
                self.faults.error(place, str(error), fix)
            elif not one.entrant.absent and not is_alone:
                self.faults.warn(place, str(error), "Until then, it goes unheeded.")

    def is_one_side(self) -> bool:
        """As in a party's own file."""
        return len({each.entrant.side for each in self.everyone}) == 1
