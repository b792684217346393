"""An upload that is a new version of one of the folder's files."""

import re
from contextlib import ExitStack

from fracas.core.errors import os_errors_as
from fracas.files.io.finding import is_roster
from fracas.files.io.safe_write import write_safely
from fracas.web.home import bin
from fracas.web.home.filing import write_all
from fracas.web.home.references import broken_by, following, names_of, users_of
from fracas.web.server.folder import MAPS, READABLE, Folder, is_house_rules, plain_name, split_name

DOWNLOADED_AGAIN = re.compile(r" ?\([0-9]+\)$")  # As a browser numbers "monsters (1).xlsx".


def earlier_version(folder: Folder, name: str) -> str | None:
    """The file of that name, or a roster that differs only in its extension."""
    name, names = plain_name(name), folder.names(*READABLE, *MAPS)
    if is_house_rules(name):
        return next(filter(is_house_rules, names), None)
    stem, suffix = map(str.casefold, split_name(name))
    for wanted in stem, DOWNLOADED_AGAIN.sub("", stem):
        alike = [each for each in names if split_name(each)[0].casefold() == wanted]
        same = [each for each in alike if split_name(each)[1].casefold() == suffix]
        if found := same or [each for each in alike if is_roster(each) and is_roster(name)]:
            return found[0]
    return None


def is_here(folder: Folder, earlier: str) -> str:
    words = f"{earlier} is here already."
    if users := users_of(folder, folder.resolve(earlier)):
        words += f" It is used by {names_of(folder, users)}."
    return words


def question_about(folder: Folder, earlier: str, new: str) -> str:
    """`new` is in the folder too, for now."""
    words, users = is_here(folder, earlier), users_of(folder, folder.resolve(earlier))
    if broken := broken_by(folder, users, folder.resolve(earlier), new):
        words += f" The new one lacks combatants who are named in {names_of(folder, broken)}."
    return words


def replace_file(folder: Folder, earlier: str, name: str, content: bytes) -> str:
    """Gives the name that it is kept under. The old one can be put back from Home."""
    kept = split_name(earlier)[0] + split_name(plain_name(name))[1]
    kept = earlier if kept.casefold() == earlier.casefold() or is_house_rules(earlier) else kept
    path = folder.resolve(kept)
    edits = {} if kept == earlier else following(folder, folder.resolve(earlier), path)
    with ExitStack() as undo:
        undo.callback(bin.put_back, folder, bin.throw_away(folder, earlier))
        with os_errors_as(f"{kept} can't be written", "Check the folder."):
            write_safely(path, content, replace=False)
        undo.callback(path.unlink)
        write_all(edits)
        undo.pop_all()
    return kept
