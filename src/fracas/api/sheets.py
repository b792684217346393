"""Combatants' sheets, to read or to print."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeGuard

from fracas.api.arguments import Loadable, loaded, report_file
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.game.description import find_game
from fracas.core.game.engine import engine_of
from fracas.core.game.sheet_page import live_sheet_page, sheet_page
from fracas.core.live.play import Audience
from fracas.core.text.page import Page
from fracas.files import File
from fracas.table.storage.save import looks_like_a_save

if TYPE_CHECKING:
    from fracas.table.state.working_copy import WorkingCopy

NUMBER = re.compile(r" \d+$")


def sheet(
    encounter: Loadable, name: str | None = None, *, report: File | None = None, force: bool = False
) -> dict[str, Any]:
    """A combatant's tallied sheet, as `fracas sheet --json` prints it. A save will do too.

    With no name, `sheets` lists the player characters', or everyone's if there are none.
    `report` is an HTML file to print. It replaces only an earlier report, unless by `force`.
    """
    source = encounter if is_a_save(encounter) else loaded(encounter)
    return data_of(sheet_pages(source, name, report, force), name, source)


def is_a_save(source: Loadable) -> TypeGuard[File]:
    return not isinstance(source, Encounter | Mapping) and looks_like_a_save(Path(source))


def data_of(pages: list[Page], name: str | None, source: Loadable) -> dict[str, Any]:
    data = {"sheets": [page.data for page in pages]} if name is None else pages[0].data
    return data | {"warnings": source.warnings if isinstance(source, Encounter) else []}


def sheet_pages(source: Loadable, name: str | None, report: File | None, force: bool) -> list[Page]:
    output = report_file(report, force)
    if is_a_save(source):
        work = copy_of_save(Path(source))
        everyone = [each.entrant for each in work.fight.combatants]
        groups = chosen(everyone) if name is None else [Group([work.find(name).entrant])]
        pages = [as_it_stands(work, group.first, Audience.GM) for group in groups]
    else:
        source = loaded(source)
        groups = chosen(source.everyone) if name is None else [Group([source.find(name)])]
        pages = [sheet_page(engine_of(source.game), group.first) for group in groups]
    if output is not None:
        from fracas.table.state.saved_fight import opening_copy

        work = opening_copy(source, seed=0) if isinstance(source, Encounter) else work
        output.write(printed(work, groups))
    return list(map(Group.heading, groups, pages)) if name is None else pages


@dataclass(frozen=True)
class Group:
    """Those who share a page: one combatant, or the whole of a `count`."""

    members: list[Entrant]

    @property
    def first(self) -> Entrant:
        return self.members[0]

    def heading(self, page: Page) -> Page:
        """The first one's page, made to stand for them all."""
        name, count = self.first.name, len(self.members)
        title = page.title.replace(name, f"{NUMBER.sub('', name)} × {count}", 1)
        data = page.data | {"names": [each.name for each in self.members]}
        return replace(page, title=title if count > 1 else page.title, data=data)


def chosen(everyone: list[Entrant]) -> list[Group]:
    if players := [Group([each]) for each in everyone if each.player]:
        return players
    alike = groupby(everyone, lambda each: (NUMBER.sub("", each.name), each.side, each.written))
    return [Group(list(members)) for _, members in alike]


def copy_of_save(path: Path) -> "WorkingCopy":
    from fracas.table.table import Table  # Most runs never need live play.

    with Table.open(path) as table:
        return table.working_copy()


def as_it_stands(work: "WorkingCopy", entrant: Entrant, audience: Audience) -> Page:
    return live_sheet_page(work.setup.engine, work.fight, work.find(entrant.name), audience)


def printed(work: "WorkingCopy", groups: list[Group]) -> str:
    """A player character's page is for its player, so it keeps from them what the table would."""
    from fracas.analysis.output.reports.frame import Track, sheets_report

    health = {each.name: each.health for each in work.fight.combatants}
    sheets = []
    for group in groups:
        page = as_it_stands(
            work, group.first, Audience.OWN_SIDE if group.first.player else Audience.GM
        )
        tracks = [Track(e.name, health[e.name], e.full_health) for e in group.members]
        sheets.append((group.heading(page), tracks))
    return sheets_report(work.setup.name, find_game(work.setup.game), sheets)
