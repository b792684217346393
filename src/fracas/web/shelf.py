"""What the home page says of each encounter and each saved fight."""

from dataclasses import dataclass
from datetime import datetime

from fracas.analysis.jobs import check_sides
from fracas.core.errors import InputError
from fracas.core.game import find_game
from fracas.core.words import counted
from fracas.files.examples import describe, examples
from fracas.web.site import Site

NAMES_SHOWN = 4


@dataclass(frozen=True)
class Item:
    name: str  # What the folder or the loader calls it.
    title: str
    game: str = ""
    about: str = ""
    error: str = ""
    is_a_fight: bool = False  # And not only a party or a bestiary.

    @property
    def game_title(self) -> str:
        return find_game(self.game).title if self.game else ""


def encounter_item(site: Site, name: str) -> Item:
    try:
        encounter = site.folder.load(name)
    except InputError as error:
        return Item(name, name, error=str(error))
    sides: dict[str, list[str]] = {}
    for each in encounter.combatants:
        sides.setdefault(each.side, []).append(each.name)
    about = " against ".join(map(some_of, sides.values()))
    try:
        check_sides(encounter)
    except InputError:
        return Item(name, encounter.name, encounter.game, about)
    return Item(name, encounter.name, encounter.game, about, is_a_fight=True)


def example_items(site: Site) -> list[Item]:
    """Each is named by its path, since a file in the folder may have the same name."""
    items = []
    for path in examples().values():
        item = encounter_item(site, str(path))
        if item.error:  # The group's house rules are at fault.
            facts = describe(path)
            item = Item(item.name, facts["title"], facts["game"], error=item.error)
        items.append(item)
    return items


def save_item(site: Site, name: str) -> Item:
    try:
        view = site.summary(name)
    except InputError as error:
        return Item(name, name, error=str(error).replace(str(site.folder.path / name), name))
    if view["over"]:
        state = f"Won by {view['winner']}" if view["winner"] else "Over, with no winner"
    else:
        state = f"Round {view['round']}" if view["round"] else "Setting up"
    played = datetime.fromtimestamp(site.folder.resolve(name).stat().st_mtime)
    about = f"{state}\nLast played {played.day} {played:%b %Y, %H:%M}"
    return Item(name, view["name"], view["game"], about, is_a_fight=True)


def some_of(names: list[str]) -> str:
    if len(names) <= NAMES_SHOWN:
        return ", ".join(names)
    others = counted(len(names) - NAMES_SHOWN + 1, "other")
    return f"{', '.join(names[: NAMES_SHOWN - 1])} and {others}"
