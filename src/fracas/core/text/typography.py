"""What word processors, web pages and other keyboards put in place of plain characters."""

import re
import unicodedata

DASHES = (
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u02d7\u207b\u208b\u2796\ufe58\ufe63\uff0d"
)
SINGLE_QUOTES = "‘’\u201a\u201b\u2039\u203a\u2032\u02bc\xb4`"
DOUBLE_QUOTES = "“”„‟«»″"
# Zero-width spaces and joiners, soft hyphens, and marks of direction or of style.
UNSEEN = "\xad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufe0f\ufeff"

PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}  # The full-width forms.
    | dict.fromkeys(DASHES, "-")
    | dict.fromkeys(SINGLE_QUOTES, "'")
    | dict.fromkeys(DOUBLE_QUOTES, '"')
    | dict.fromkeys("\u2044\u2215", "/")
    | dict.fromkeys(UNSEEN, "")
    | {"…": "..."}
)


def plain(text: str) -> str:
    """With single spaces, and ASCII's digits and signs. A raised digit stays raised."""
    text = text.translate(PLAIN)
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
    return " ".join(text.split())
