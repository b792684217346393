"""Errors and warnings as a page shows them, with no advice about the command line."""

import re

from fracas.core.errors import FracasError, InputError, Problem, Remedy

REMEDIES = {
    Remedy.ADD_COMBATANT: "Add some.",
    Remedy.COPY_INTO_FOLDER: "Copy it into the folder, or upload it.",
    Remedy.CORRECT_GAME: "It was read as {}, going by its columns: if it isn't, add a Game column.",
    Remedy.FORCE: "Name another.",
    Remedy.FREE_SPACE: "Free some space, and try again.",
    Remedy.NAME_GAME: "Say which with a Game column.",
    Remedy.RESUME_OR_SAVE_ELSEWHERE: "Resume it from Home.",
    Remedy.SAVE_ELSEWHERE: "Check the folder, and try again.",
    Remedy.SEE_EXAMPLES: "Check the name. Home lists your files and the examples.",
    Remedy.SEE_SCHEMA: "Remove it, or check its spelling.",
    Remedy.START_A_SAVE: "Start a fight from Home to make one.",
    Remedy.USE_STUDY: "To compare some values for it, use Study.",
}
# Advice that tells how to write a file, and how the same is done on a page.
ADVICE = {
    r"Mark (each one|one) `player = true`": r'Tick "Player" for \1 in the builder',
    r"add it with absent = true": 'add it, and tick "Absent"',
    r"Give it a square, as in at = \[3, 4\], in .*\.$": "Place it in the builder's Map tab.",
    r"`([^`]+)`": r"\1",
}
QUOTED = re.compile(r'("[^"]*")')  # The user's own words.


def for_browser(error: FracasError | Problem, in_file: str = "") -> str:
    """A line for each problem. `in_file` is a file that the page names already."""
    if isinstance(error, Problem):
        parts = QUOTED.split(error.worded(REMEDIES, in_file=in_file, dashes=""))
        return "".join(part if n % 2 else reworded(part) for n, part in enumerate(parts))
    if isinstance(error, InputError):
        return "\n".join(for_browser(each, in_file) for each in error.details)
    return str(error)


def reworded(words: str) -> str:
    for advice, ours in ADVICE.items():
        words = re.sub(advice, ours, words)
    return words
