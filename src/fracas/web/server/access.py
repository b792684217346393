"""Who holds which link."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, count
from secrets import compare_digest
from time import monotonic

from fracas.core.errors import InputError
from fracas.web.server.settings import Seat, Settings, SettingsFile, new_token

LONGEST_LABEL = 60
SECONDS_TO_USE_A_TICKET = 120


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
    enemies: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Access:
    def __init__(self, settings_file: SettingsFile) -> None:
        self.settings_file = settings_file
        self.tickets: dict[str, tuple[str, float]] = {}  # Where each leads, and until when.

    @property
    def gm(self) -> str:
        return self.settings_file.current.gm

    @property
    def tv(self) -> str:
        return self.settings_file.current.tv

    @property
    def seats(self) -> list[Seat]:
        return self.settings_file.current.seats

    def holder(self, token: str) -> Holder | None:
        settings, given = self.settings_file.current, token.encode(errors="replace")
        if compare_digest(given, settings.gm.encode()):
            return Holder(Role.GM, "GM")
        if compare_digest(given, settings.tv.encode()):
            return Holder(Role.TV, "TV")
        for seat in settings.seats:
            if compare_digest(given, seat.token.encode()):
                return Holder(Role.SEAT, seat.label, seat.combatants, seat.enemies)
        return None

    def ticket_to(self, path: str) -> str:
        """A path that leads to that one, once. Other users can read a program's command line."""
        ticket = f"/once/{new_token()}"
        self.tickets[ticket] = path, monotonic() + SECONDS_TO_USE_A_TICKET
        return ticket

    def use_ticket(self, ticket: str) -> str | None:
        path, until = self.tickets.pop(ticket, (None, 0.0))
        return path if monotonic() < until else None

    def add_seat(self, combatants: Iterable[str] = (), label: str = "") -> str:
        """Gives the new seat's token. With no label, it is called after its first combatant."""
        combatants = tuple(combatants)
        with self.settings_file.changing() as settings:
            taken = {seat.label for seat in settings.seats}
            label = label.strip()[:LONGEST_LABEL]
            if label in taken:
                raise InputError(f'There is a seat called "{label}" already. Choose another name.')
            labels = chain([label], combatants[:1], (f"Seat {n}" for n in count(1)))
            label = next(each for each in labels if each and each not in taken)
            seat = Seat(token=new_token(), label=label, combatants=combatants)
            settings.seats.append(seat)
        return seat.token

    def assign(self, token: str, combatants: Iterable[str]) -> None:
        with self.settings_file.changing() as settings:
            seat = seat_in(settings, token)
            seat.combatants = tuple(combatants)
            seat.enemies = {
                fight: tuple(each for each in enemies if each in seat.combatants)
                for fight, enemies in seat.enemies.items()
            }

    def give_enemies(self, token: str, enemies: Iterable[str], fight: str) -> None:
        """With them the seat sees all their side's secrets, so it is for that fight only."""
        with self.settings_file.changing() as settings:
            seat = seat_in(settings, token)
            seat.enemies = {fight: (*seat.enemies.get(fight, ()), *enemies)}

    def choose_dice(self, token: str, real: bool) -> None:
        with self.settings_file.changing() as settings:
            seat_in(settings, token).own_dice = real

    def remove_seat(self, token: str) -> None:
        with self.settings_file.changing() as settings:
            settings.seats.remove(seat_in(settings, token))

    def revoke(self, token: str) -> str:
        """Gives the token that takes its place."""
        fresh = new_token()
        with self.settings_file.changing() as settings:
            if token == settings.gm:
                settings.gm = fresh
            elif token == settings.tv:
                settings.tv = fresh
            else:
                seat_in(settings, token).token = fresh
        return fresh


def seat_in(settings: Settings, token: str) -> Seat:
    for seat in settings.seats:
        if seat.token == token:
            return seat
    raise InputError("That link has been revoked already, so nothing was changed.")
