"""What the home page says of each encounter and each saved fight."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from fracas.analysis import check_sides
from fracas.core.errors import InputError, Problem
from fracas.core.game.description import find_game
from fracas.core.text.words import counted, listed
from fracas.files import read_bytes, recipe_of
from fracas.files.io.examples import describe_example
from fracas.files.io.finding import HOUSE_RULES_FILE, examples
from fracas.table.party.origin import Origin
from fracas.table.table import Table
from fracas.web.server.folder import Folder
from fracas.web.server.rosters import guess_at
from fracas.web.site import Site

NAMES_SHOWN = 4

Rules = tuple[tuple[str, bytes], ...]


@dataclass(frozen=True)
class Item:
    name: str  # What the folder or the loader calls it.
    title: str
    game: str = ""
    about: str = ""
    problems: tuple[Problem, ...] = ()
    is_a_fight: bool = False  # And not only a party or a bestiary.
    has_only_foes: bool = False  # So that it is a fight once it is given a party.
    is_a_party: bool = False  # It has player characters, and a history or else no foes.
    is_settled: bool = False
    warnings: tuple[Problem, ...] = ()
    games: tuple[str, ...] = ()  # To choose from, if it is a roster whose columns don't tell.


examples_under: dict[Rules, list[Item]] = {}  # The last house rules that were sound.


def folder_items(folder: Folder) -> tuple[list[Item], list[Item]]:
    """Its encounters and rosters, and the tables and texts that are neither."""
    items, others = [encounter_item(folder, name) for name in folder.encounters()], []
    for name in folder.tables_and_texts():
        guess = guess_at(folder.path / name)
        unread = Item(name, name, problems=guess.problems)
        item = unread if guess.problems else encounter_item(folder, name)
        if item.problems and not guess.is_surely_a_roster:
            others.append(item)
        else:
            items.append(item)
    return sorted(items, key=lambda item: item.name.casefold()), others


def rosters_for(folder: Folder, game: str) -> dict[str, str]:
    """The title of each. One that is at fault is here if it was surely meant for that game."""
    found = {}
    for name in folder.tables_and_texts():
        guess = guess_at(folder.path / name)
        if guess.problems:
            continue
        item = encounter_item(folder, name)
        if item.problems and not (guess.is_surely_a_roster and game in guess.games):
            item = item_in(folder, name, game)  # Its columns may have misled us.
            if item.problems:
                continue
        if item.problems or game in (item.game, *item.games):
            found[name] = item.title
    return found


def encounter_item(folder: Folder, name: str) -> Item:
    games = folder.games_of(name)
    if len(games) < 2:
        return item_in(folder, name, None)
    readings = [item_in(folder, name, game) for game in games]
    sound = [each for each in readings if not each.problems]
    if not sound:
        return readings[0]
    titles = listed([find_game(game).title for game in games], "or")
    about = f"{sound[0].about}\nIts columns could be for {titles}."
    return Item(name, sound[0].title, about=about, games=tuple(each.game for each in sound))


def item_in(folder: Folder, name: str, game: str | None) -> Item:
    try:
        encounter = folder.load(name, game=game)
    except InputError as error:
        return Item(name, name, problems=error.details, warnings=error.warning_details)
    sides: dict[str, list[str]] = {}
    for each in encounter.combatants:
        sides.setdefault(each.side, []).append(each.name)
    about = " against ".join(map(some_of, sides.values()))
    warnings = recipe_of(encounter).warnings
    item = Item(name, encounter.name, encounter.game, about, warnings=warnings)
    has_players = any(each.player for each in encounter.combatants)
    with suppress(InputError):
        check_sides(encounter)
        has_history = bool(recipe_of(encounter).document.data.get("history"))
        return replace(item, is_a_fight=True, is_a_party=has_players and has_history)
    has_foes = bool(encounter.combatants) and not has_players
    return replace(item, has_only_foes=has_foes, is_a_party=has_players)


def party_among(items: list[Item], chosen: str | None) -> Item | None:
    parties = [each for each in items if each.is_a_party]
    return next((each for each in parties if each.name == chosen), next(iter(parties), None))


def example_items(folder: Folder) -> list[Item]:
    """Loading them takes longer than all the rest of Home, and only house rules change them."""
    if (rules := house_rules_of(folder)) in examples_under:
        return list(examples_under[rules])
    items = load_examples(folder)
    is_sound = not any(each.problems for each in items)
    if is_sound and rules is not None and rules == house_rules_of(folder):
        examples_under.clear()
        examples_under[rules] = list(items)
    return items


def house_rules_of(folder: Folder) -> Rules | None:
    """Each file that may hold them, by its name. None if one can't be read."""
    try:
        names = sorted(each.name for each in folder.path.iterdir())
        ours = [name for name in names if name.lower().startswith(HOUSE_RULES_FILE)]
        return tuple((name, read_bytes(folder.resolve(name))) for name in ours)
    except (InputError, OSError):
        return None


def load_examples(folder: Folder) -> list[Item]:
    """Each is named by its path, since a file in the folder may have the same name."""
    items = []
    for path in examples().values():
        # One that has only foes is a bestiary.
        item = replace(encounter_item(folder, str(path)), has_only_foes=False)
        if item.problems:  # The group's house rules are at fault.
            facts = describe_example(path)
            item = Item(item.name, facts["title"], facts["game"], problems=item.problems)
        items.append(item)
    return items


def save_item(site: Site, name: str) -> Item:
    try:
        with Table.open(site.folder.resolve(name)) as table:
            view, origin = table.view(log=False), Origin.read(table.saved)
    except InputError as error:
        path = str(site.folder.path / name)
        problems = (replace(each, cause=each.cause.replace(path, name)) for each in error.details)
        return Item(name, name, problems=tuple(problems))
    if view["over"]:
        state = f"Won by {view['winner']}" if view["winner"] else "Over, with no winner"
    else:
        state = f"Round {view['round']}" if view["round"] else "Setting up"
    played = datetime.fromtimestamp(site.folder.resolve(name).stat().st_mtime)
    about = f"{state}\nLast played {played.day} {played:%b %Y, %H:%M}"
    item = Item(name, view["name"], view["game"], about, is_a_fight=True)
    return replace(item, is_a_party=bool(origin.began and view["round"]), is_settled=origin.is_done)


def some_of(names: list[str]) -> str:
    if len(names) <= NAMES_SHOWN:
        return ", ".join(names)
    others = counted(len(names) - NAMES_SHOWN + 1, "other")
    return f"{', '.join(names[: NAMES_SHOWN - 1])} and {others}"
