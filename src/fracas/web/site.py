"""What every page shares: the folder, the links, and the fight on the table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode

from fracas.core.errors import InputError
from fracas.core.live.saving import Data
from fracas.files import Document, fingerprint
from fracas.files.io.finding import display_name, locate
from fracas.table.party.origin import Origin
from fracas.table.storage.save import SUFFIX, looks_like_a_save
from fracas.table.table import Table
from fracas.table.views.screens import enemies_in
from fracas.web.fight.room import Room
from fracas.web.server.access import Access
from fracas.web.server.folder import Folder
from fracas.web.server.network import Network
from fracas.web.server.settings import SettingsFile


class Site:
    def __init__(self, folder: Folder, network: Network) -> None:
        self.folder = folder
        self.network = network
        self.settings_file = SettingsFile(folder.path)
        self.access = Access(self.settings_file)
        self.room = Room()
        self.changed: tuple[str, str | None] | None = None  # A file, and its game. See `open`.
        self.verdicts: dict[str, tuple[str, Data]] = {}  # Home's, each with what it was for.
        self.party_before: tuple[bytes, bytes] = b"", b""  # And after the Party page's last change.

    def link(self, page: str = "", **query: str) -> str:
        """The path of one of the GM's pages."""
        path = f"/gm/{self.access.gm}/{page}".removesuffix("/")
        return f"{path}?{urlencode(query)}" if query else path

    @property
    def current(self) -> str | None:
        """The name of the save that every screen shows."""
        return None if self.room.path is None else self.settings_file.current.fight

    def start(self, name: str, party: Document | None = None, game: str | None = None) -> list[str]:
        """Begin a fight from a file or an example, in a save of its own. Gives its warnings."""
        encounter = self.folder.load(name, party, game)
        save = self.folder.free_name(Path(name).stem, SUFFIX)
        with Table.create(encounter, self.folder.resolve(save), warnings=encounter.warnings) as new:
            self.hand_out_dice(new)
        as_written = encounter if party is None else self.folder.load(name, game=game)
        self.show(save, encounter.file, fingerprint(as_written))
        return encounter.warnings

    def hand_out_dice(self, table: Table) -> None:
        """A player who rolls their own goes on doing so from fight to fight."""
        rolling = {name for seat in self.access.seats if seat.own_dice for name in seat.combatants}
        if names := sorted(rolling - set(enemies_in(table.working_copy()))):
            table.change(lambda history: history.choose_dice(names, real=True))

    def resume(self, save: str) -> None:
        settings = self.settings_file.current
        if save == settings.fight:
            self.show(save, settings.origin, settings.origin_digest)
        else:
            self.show(save)

    def party(self, name: str, rest: str | None = None) -> Document:
        """A file's or a fight's player characters as they stand, for `start`."""
        if not name.lower().endswith(SUFFIX):
            return self.folder.read(name)
        with Table.open(self.folder.resolve(name)) as table:
            return Document(table.path, table.party(rest))

    def choose_party(self, name: str) -> None:
        if name != self.settings_file.current.party:
            with self.settings_file.changing() as settings:
                settings.party = name
            self.room.refresh()

    def clear_table(self) -> None:
        with self.settings_file.changing() as settings:
            settings.fight = settings.origin = settings.origin_digest = None
        self.room.open(None)
        self.changed = None

    def unseated(self) -> list[str]:
        """The present fight's player characters that no seat holds."""
        held = {name for seat in self.access.seats for name in seat.combatants}
        try:
            party = [] if self.current is None else self.party(self.current).data["combatants"]
        except InputError:  # It has no party.
            return []
        return [each["name"] for each in party if each["name"] not in held]

    def seat_party(self) -> None:
        for name in self.unseated():
            self.access.add_seat([name])

    def summary(self, save: str) -> Data:
        """The GM's view of a save, without its log."""
        with Table.open(self.folder.resolve(save)) as table:
            return dict(table.view(log=False))

    def show(self, save: str, origin: str | None = None, digest: str | None = None) -> None:
        self.summary(save)  # A save that can't be read leaves the present fight on the table.
        self.room.open(self.folder.resolve(save))
        with self.settings_file.changing() as settings:
            settings.fight, settings.origin, settings.origin_digest = save, origin, digest
        self.changed = None

    @contextmanager
    def moving(self, old: str, new: str | None) -> Iterator[None]:
        """The table and its seats follow a file that the block renames, or with None, deletes."""
        was_shown, digest = old == self.current, self.origin_digest()
        if was_shown:
            self.room.close()  # Windows moves no file that is open.
        try:
            yield
            with self.settings_file.changing() as settings:
                is_as_started = digest is not None and digest == settings.origin_digest
                if settings.fight == old:
                    settings.fight = new
                if new and settings.party == old:
                    settings.party = new
                settings.day = [new if new and each == old else each for each in settings.day]
                if new and settings.origin == old:
                    settings.origin = new
                if new and is_as_started:  # The names of the files that it uses are in the digest.
                    settings.origin_digest = self.origin_digest(settings.origin)
                for seat in settings.seats if new else ():
                    seat.enemies = {
                        f"{new}{fight[len(old) :]}" if fight.startswith(f"{old} ") else fight: names
                        for fight, names in seat.enemies.items()
                    }
            if new and new != old and not new.lower().endswith(SUFFIX):
                self.follow_in_saves(old, new)
            if self.changed and self.changed[0] == old:
                self.changed = (new, self.changed[1]) if new else None
        finally:
            if was_shown:
                save = self.settings_file.current.fight
                self.room.open(self.folder.resolve(save) if save else None)

    def follow_in_saves(self, old: str, new: str) -> None:
        """So that each is still settled into its party's file."""
        for save in reversed(self.folder.saves()):  # Which leaves them in the same order.
            with suppress(InputError), Table.open(self.folder.resolve(save)) as table:
                if (origin := Origin.read(table.saved)).follow(old, new):
                    origin.write(table.saved)

    def origin_digest(self, origin: str | None = None) -> str | None:
        """Of the encounter that the present fight was started from, as it is now."""
        with suppress(InputError):
            if origin := origin or self.settings_file.current.origin:
                return fingerprint(self.folder.load(origin))
        return None

    def reopen_last_fight(self) -> None:
        """Put back the fight that was on the table. If it is damaged, the home page says so."""
        if (save := self.settings_file.current.fight) is not None:
            with suppress(InputError):
                self.resume(save)

    def open(self, name: str, game: str | None = None) -> list[str]:
        """Giving the same command again after a restart mustn't start the fight afresh.

        If the file has `changed` since, Home asks the GM which fight they mean.
        """
        if looks_like_a_save(self.folder.resolve(name)):
            self.resume(name)
            return []
        with self.folder.confined():
            origin = display_name(locate(name))
        save, last = self.current, self.settings_file.current
        if save is None or last.origin != origin or self.summary(save)["over"]:
            return self.start(name, game=game)
        self.changed = name, game
        with suppress(InputError):  # Starting it would say what is wrong with it now.
            if fingerprint(self.folder.load(name, game=game)) == last.origin_digest:
                self.changed = None
        return []
