"""Which of the GM's own words would give a secret name away. They are held back whole."""

import re
from functools import cached_property

from fracas.core.combat.combatant import Combatant
from fracas.core.events.narration import SOMETHING, texts_in
from fracas.core.events.records import ConditionBegan
from fracas.core.text.names import fold
from fracas.table.state.working_copy import WorkingCopy

SMALL_WORDS = {"a", "an", "and", "of", "s", "the"}


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", " ".join(map(fold, re.split(r"[\s_–—-]+", text))))


def holds(text: str, phrase: str) -> bool:
    """As whole words or their plural, unless it is in a script that has no spaces or capitals."""
    if phrase.upper() == phrase.lower() and not phrase.isascii():
        return phrase in text
    return any(f" {phrase}{ending} " in f" {text} " for ending in ("", "s", "es"))


class GmWords:
    """For one side, from whom those are `secrets`, and who can read the names `in_view`."""

    def __init__(self, work: WorkingCopy, secrets: list[Combatant], in_view: list[str]) -> None:
        self.work, self.secrets, self.in_view = work, secrets, in_view

    @cached_property
    def telling_words(self) -> dict[str, Combatant]:
        """Each secret name, and each word of it that is neither small, a number nor in view."""
        seen = " / ".join(" ".join(words_in(name)) for name in self.in_view)
        return {
            phrase: each
            for each in self.secrets
            for phrase in (*words_in(each.name), " ".join(words_in(each.name)))
            if phrase and phrase not in SMALL_WORDS and not phrase.isdecimal()
            if not holds(seen, phrase)
        }

    def given_away_by(self, text: str) -> Combatant | None:
        if not self.secrets:
            return None
        words = " ".join(words_in(text))
        return next((e for phrase, e in self.telling_words.items() if holds(words, phrase)), None)

    @cached_property
    def named_by_their_sheets(self) -> list[Combatant]:
        return [
            e for e in self.secrets if any(map(self.given_away_by, texts_in(e.entrant.written)))
        ]

    def label(self, text: str) -> str:
        """A word of the rules always stands. One that the GM made up mustn't hold a secret."""
        if not self.given_away_by(text):
            return text
        whose = [e for e in self.work.fight.combatants if text in texts_in(e.entrant.written)]
        if self.work.live.rulings.kind_of(text) or any(e not in self.secrets for e in whose):
            return text
        return SOMETHING if whose or text in self.conditions_so_far else text

    @cached_property
    def conditions_so_far(self) -> set[str]:
        now = {each.name for one in self.work.fight.combatants for each in one.conditions}
        return now | {e.condition for e in self.work.past() if isinstance(e, ConditionBegan)}
