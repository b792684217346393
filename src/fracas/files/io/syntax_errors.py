"""Why a line isn't valid TOML or JSON, in words that say how to mend it."""

import re

from fracas.core.errors import Problem
from fracas.core.text.names import DASHES, UNSEEN
from fracas.core.text.words import quoted

LONGEST = 1_000
# What is in sound quotes, or in a comment, can't be the cause.
TEXT = re.compile(r"""(?P<text>"(?:[^"\\“”„«»]|\\.)*"|'[^'‘’]*')|#.*""")
CONTROLS = r"\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff"
VALUE = r"[=:\[,] *"

# Each pattern is looked for in the line, which the parser's complaint follows on a second.
FIXES = {
    r"^\s*\[combatants\]": "Begin each combatant with [[combatants]], in double brackets.",
    r"\n(Cannot (overwrite|declare)|Duplicate)": "That key is given twice. Keep one.",
    r"^\s*```": "Take out the ``` lines that came along with a paste.",
    r"^\s*(//|/\*)": "JSON has no comments, and TOML's begin with #.",
    r"[“”‘’„«»]": 'The line has curly quotes: use straight ones (").',
    r"[\xa0\u2007\u202f]": "The line has a non-breaking space: use an ordinary one.",
    r"[^\S \t\n]": "The line has a thin or wide space: use an ordinary one.",
    rf"[{UNSEEN}{CONTROLS}]": "The line has a character that can't be seen: type the line again.",
    r"[\uff01-\uff5e]": "The line has full-width characters: use ordinary ones.",
    rf"{VALUE}[{DASHES}] ?\d": "The line has a typographic minus sign: use a hyphen (-).",
    r"\\[^\n]*\n|\n.*(escape|Invalid hex value)": "Write a path with forward slashes (/).",
    r"^\s*[}\]].*\nExpecting|, *[}\]].*\nExpecting|trailing comma": (
        "Take out the comma before this bracket."
    ),
    r";": "The line has a semicolon: take it out, or put a comma if it parts two values.",
    rf"{VALUE}(True|False|TRUE|FALSE|(?i:yes|no|[ynx]))\b(?! *=)": (
        "Write true or false, in lower case."
    ),
    r"[=:] *[-+]?\d+,\d": (
        "The number has a comma in it: write decimals with a point (5.5), and thousands with "
        "nothing (1200)."
    ),
    rf"{VALUE}(?P<value>[-+]?\d[\d.]*+ *+[^\s,}}\]_][^,}}\]\n\t]{{0,30}}(?<! ))": (
        r'That is more than a number, so put it in quotes: "\g<value>".'
    ),
    rf"{VALUE}\+ ?\d.*\nExpecting": "JSON has no plus signs: take it out.",
    rf"{VALUE}[-+] \d": "Take out the space after the sign.",
    rf"{VALUE}[-+]?(0\d|\.\d|\d+\.(?!\d))": "Write a number as 5 or 0.5, and not as 05, 5. or .5.",
    r"^\s*\w+ *:.*\nExpected '='": "In TOML a key is followed by =, and not by a colon.",
    r"=\s*\{[^}\n]*\n": "In TOML, a table in { } has to stay on one line.",
    r"[=:] *[^\W\d](?!rue|alse|ull)[^\n]*\n(Invalid|Expecting) value": "Put text in quotes.",
    r"= *\nInvalid value": "The key has no value. Give one, or take the line out.",
    "": "Check its quotes, commas and brackets, and those of the line before.",
}


class BadSyntax(Exception):
    """The parser's complaint, and the number of the line that it is about."""

    def __init__(self, cause: str, line: int) -> None:
        self.cause, self.line = cause, line

    def explained(self, text: str, language: str) -> Problem:
        line, cause = text.split("\n")[self.line - 1], self.cause[0].lower() + self.cause[1:]
        bare = TEXT.sub(lambda found: '""' if found["text"] else "", line[:LONGEST])
        matches = ((re.search(each, f"{bare}\n{self.cause}"), FIXES[each]) for each in FIXES)
        fix = next(found.expand(fix) for found, fix in matches if found)
        return Problem(f"this isn't valid {language} ({cause}), at {quoted(line.strip())}.", fix)
