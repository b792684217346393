"""Tells a sheet that is for another game from one that has a few slips in it."""

from fracas.core.errors import InputError, Problem
from fracas.core.game.description import find_game, games
from fracas.core.sheets.forms import BadKey, spellings_of
from fracas.core.text.names import fold
from fracas.files.load.entries import Entry
from fracas.files.schema.forms import forms_of

FEWEST_STRANGE = 2
MOST_LOOKED_AT = 20


def check_game(entries: list[Entry], game: str) -> None:
    """One error serves, where each key would have had its own."""
    doubtful = [each for each in entries if strange_keys(each) >= FEWEST_STRANGE]
    for entry in doubtful[:MOST_LOOKED_AT]:
        likeliest = min(games(), key=lambda other: unknown_to(other, entry))
        if 2 * unknown_to(likeliest, entry) < strange_keys(entry):
            theirs, ours = find_game(likeliest).title, find_game(game).title
            cause = f"this looks like a {theirs} sheet, and the fight is for {ours}."
            fix = f'Write a {ours} sheet, or put game = "{likeliest}" at the top.'
            raise InputError(Problem(cause, fix, (entry.place(),)))


def strange_keys(entry: Entry) -> int:
    return sum(isinstance(value, BadKey) for value in entry.values.values())


def unknown_to(game: str, entry: Entry) -> int:
    known = spellings_of(forms_of(game).combatant)
    return sum(fold(key) not in known for key in entry.values)
