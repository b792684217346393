"""The files that sheets can be taken from, and the dialog that takes them."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from nicegui import ui

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError, Problem
from fracas.core.text.names import fold
from fracas.files import game_of, kinds_in, read_file
from fracas.files.io.finding import examples, is_roster, locate
from fracas.files.io.plain_data import get
from fracas.web.builder.draft import Draft
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.member import Member
from fracas.web.builder.widgets import heading, some_of
from fracas.web.builder.win_chance import WinChance
from fracas.web.frame import button, showing_errors
from fracas.web.home.listing import rosters_for
from fracas.web.home.uploads import uploader
from fracas.web.home.widgets import notice
from fracas.web.server.folder import is_house_rules

MOST_SHOWN = 200


def sources(draft: Draft) -> dict[str, str]:
    """What `from` would call each file of this game, and its title. Bestiaries lead."""
    own = draft.folder.encounters()
    shadowed = {Path(name).stem for name in own}
    rosters = rosters_for(draft.folder, draft.game.name)
    found = {within_reach(draft, name): f"{title} ({name})" for name, title in rosters.items()}
    for name in (*own, *(each for each in examples() if each not in shadowed)):
        with suppress(InputError), draft.folder.confined():
            path = locate(name, draft.path.parent)
            data = read_file(path).data
            if game_of(data, name) == draft.game.name and path != draft.path:
                where = name if name in own else "example"
                found[name] = f"{get(data, 'name', path.stem)} ({where})"
    return dict(sorted(found.items(), key=lambda each: "bestiary" not in fold(each[1])))


def within_reach(draft: Draft, name: str) -> str:
    """A file of the folder's, as a draft in a subfolder has to name it."""
    return Path(os.path.relpath(draft.folder.path / name, draft.path.parent)).as_posix()


def creatures(draft: Draft, source: str) -> tuple[dict[str, bool], list[Problem]]:
    """Whether each one in a file is a player character, by its name, and the file's warnings."""
    with draft.folder.confined():
        return kinds_in(source, draft.path.parent, draft.game.name)


class BestiaryDialog:
    def __init__(
        self, lineup: Lineup, win_chance: WinChance, on_add: Callable[[Member | None], None]
    ) -> None:
        self.lineup = lineup
        self.on_add = on_add
        with ui.dialog() as self.dialog, ui.element().classes("card stack builder bestiary"):
            with ui.element().classes("line"):
                heading("Add from a bestiary", 2).classes("grow")
                button("Done", self.dialog.close, main=True)
            with ui.element().classes("line"):
                self.source = ui.select({}, label="Bestiary or file", on_change=self.list_creatures)
                self.source.props("outlined dense").classes("grow")
                uploader(lineup.draft.folder, self.offer_upload, lineup.draft.game.name)
            self.search = ui.input("Find by name", on_change=self.list_creatures)
            self.search.props("outlined dense debounce=300")
            self.status = notice("muted")
            self.list = ui.element().classes("creatures")
            win_chance.draw()
        self.dialog.props["aria-label"] = "Add from a bestiary"

    def open(self) -> None:
        self.offer(self.source.value)
        self.dialog.open()

    def offer_upload(self, name: str) -> None:
        if is_house_rules(name):
            self.status.set_text("Those are the folder's house rules now.")
            return
        self.search.set_value("")
        self.offer(within_reach(self.lineup.draft, name))

    def offer(self, source: str | None) -> None:
        found = sources(self.lineup.draft)
        if source is not None and source not in found:
            found[source] = source  # Listing it will say what is wrong with it.
        before = self.source.value
        self.source.set_options(found, value=source or next(iter(found), None))
        if self.source.value == before:  # A change has listed them already.
            self.list_creatures()

    def list_creatures(self) -> None:
        self.list.clear()
        self.status.set_text("The file itself is never changed. Click again for one more.")
        if (source := self.source.value) is None:
            return
        draft = self.lineup.draft
        with self.list, showing_errors(lambda words: notice("error").set_text(words), draft.name):
            found, warnings = creatures(draft, source)
            notice("warning").set_text(some_of(warnings, prefix="Note: "))
            if found and all(found.values()):
                button("Add the whole party", lambda: self.include(source), main=True)
            elif is_roster(source) and len(found) <= MOST_COMBATANTS:
                button("Add them all", lambda: self.include(source), main=True)
            sought = fold(self.search.value or "")
            names = [name for name in found if sought in fold(name)]
            for name in names[:MOST_SHOWN]:
                pull = partial(self.pull, source, name, found[name])
                button(name, pull, label=f"Add {name}", icon="add")
            if (more := len(names) - MOST_SHOWN) > 0:
                notice("muted").set_text(f"And {more:,} more. Find them by name.")

    def pull(self, source: str, name: str, is_player: bool) -> None:
        member = self.lineup.pull(source, name, is_player)
        self.status.set_text(f"In the encounter: {member.count} × {member.name}.")
        self.on_add(member)

    def include(self, source: str) -> None:
        with showing_errors(self.status.set_text):
            renamed = self.lineup.include(source)
            lines = ["They are in the encounter, and follow any change to their own file."]
            lines += [f"The {old} who was here is now {new}." for old, new in renamed.items()]
            self.status.set_text("\n".join(lines))
            self.on_add(None)
