"""Who holds which link."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import chain, count
from secrets import compare_digest

from fracas.core.errors import InputError
from fracas.web.server.settings import Keeping, Kept, Seat, new_token

LONGEST_LABEL = 60


class Role(Enum):
    """Each value is the first part of that role's links."""

    GM = "gm"
    SEAT = "seat"
    TV = "tv"


@dataclass(frozen=True)
class Holder:
    role: Role
    label: str
    combatants: tuple[str, ...] = ()


class Access:
    def __init__(self, keeping: Keeping) -> None:
        self.keeping = keeping

    @property
    def gm(self) -> str:
        return self.keeping.kept.gm

    @property
    def tv(self) -> str:
        return self.keeping.kept.tv

    @property
    def seats(self) -> list[Seat]:
        return self.keeping.kept.seats

    def holder(self, token: str) -> Holder | None:
        kept, given = self.keeping.kept, token.encode(errors="replace")
        if compare_digest(given, kept.gm.encode()):
            return Holder(Role.GM, "GM")
        if compare_digest(given, kept.tv.encode()):
            return Holder(Role.TV, "TV")
        for seat in kept.seats:
            if compare_digest(given, seat.token.encode()):
                return Holder(Role.SEAT, seat.label, seat.combatants)
        return None

    def add_seat(self, combatants: Iterable[str] = (), label: str = "") -> str:
        """Gives the new seat's token. With no label, it is called after its first combatant."""
        combatants = tuple(combatants)
        with self.keeping.changing() as kept:
            taken = {seat.label for seat in kept.seats}
            label = label.strip()[:LONGEST_LABEL]
            if label in taken:
                raise InputError(f'There is a seat called "{label}" already. Choose another name.')
            labels = chain([label], combatants[:1], (f"Seat {n}" for n in count(1)))
            label = next(each for each in labels if each and each not in taken)
            seat = Seat(token=new_token(), label=label, combatants=combatants)
            kept.seats.append(seat)
        return seat.token

    def assign(self, token: str, combatants: Iterable[str]) -> None:
        with self.keeping.changing() as kept:
            seat_in(kept, token).combatants = tuple(combatants)

    def remove_seat(self, token: str) -> None:
        with self.keeping.changing() as kept:
            kept.seats.remove(seat_in(kept, token))

    def revoke(self, token: str) -> str:
        """Gives the token that takes its place."""
        fresh = new_token()
        with self.keeping.changing() as kept:
            if token == kept.gm:
                kept.gm = fresh
            elif token == kept.tv:
                kept.tv = fresh
            else:
                seat_in(kept, token).token = fresh
        return fresh


def seat_in(kept: Kept, token: str) -> Seat:
    for seat in kept.seats:
        if seat.token == token:
            return seat
    raise InputError("That link has been revoked already, so nothing was changed.")
