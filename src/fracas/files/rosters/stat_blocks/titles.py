"""Which of the short lines above a stat block is its name."""

import re

from fracas.files.rosters.stat_blocks.labels import SENTENCE
from fracas.files.rosters.stat_blocks.lines import ARITHMETIC

# Headings within a creature's entry, which name no one.
SECTIONS = {
    *("statistics", "stat block", "combat", "abilities", "special abilities", "actions"),
    *("description", "appearance", "background", "ecology", "lore"),
}
# The title of a book, or of a part of one.
HEADING = re.compile(
    r"\b(?:bestiary|monsters|creatures|enemies|foes|npcs|characters|encounters?|stat blocks"
    r"|roster|manual|compendium|chapter|appendix|session|(?:page|part|room|area) [0-9]+)\b",
    re.IGNORECASE,
)
SIZE = "tiny|small|medium|large|huge|gargantuan"
SORT = "humanoid|human|animal|beast|undead|construct|monster|monstrosity|fiend|fey|npc|evil|neutral"
# What follows a name, as "Medium humanoid" does.
DESCRIPTOR = re.compile(
    rf"^\(|^An? [a-z]|^(?i:{SIZE})(?:$|,| [a-z])|\b(?i:{SORT})(?:$|,| \()|\b(?i:level|lvl|cr|xp)\b"
)
# Each is a reason to pass over a line, so long as another is left.
NO_NAME = (ARITHMETIC, HEADING, DESCRIPTOR, SENTENCE, re.compile(r"[.!?]$"))


def possible_names(lines: list[str]) -> list[str]:
    for sign in NO_NAME:
        lines = [each for each in lines if not sign.search(each)] or lines
    return lines
