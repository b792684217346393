"""A game's rules in words, each marked book or house, with the house figures among them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

from fracas.core.text.page import TextTable

Value = bool | int | str | None  # A string is a dice expression. With None, a rule is off.


def read_data(package: str, name: str) -> dict[str, Any]:
    """A TOML file from a game's `data` folder."""
    return tomllib.loads((files(package) / "data" / name).read_text(encoding="utf-8"))


@dataclass(frozen=True)
class HouseFigure:
    key: str
    default: Value = None
    least: int = -100
    most: int = 100


@dataclass(frozen=True)
class Rule:
    topic: str
    mark: Literal["book", "house"]
    text: str  # With a {key} where each figure goes.
    figures: tuple[HouseFigure, ...]


@dataclass(frozen=True)
class Rulebook:
    rules: tuple[Rule, ...]
    tables: Mapping[str, TextTable]  # By topic.

    @classmethod
    def read(
        cls,
        package: str,
        tables: Mapping[str, TextTable],
        has_movement: bool = True,
        has_tending: bool = False,
    ) -> "Rulebook":
        """From `data/rules.toml`, where each topic is a list of rules, and from the shared ones."""
        topics = read_data(package, "rules.toml")
        for topic, shared in read_data("fracas.core", "rules.toml").items():
            if topic == "tending" and not has_tending:
                continue
            kept = [rule for rule in shared if not rule.pop("movement", False) or has_movement]
            topics[topic] = kept + topics.get(topic, [])
        return cls(
            tuple(read_rule(topic, rule) for topic, rules in topics.items() for rule in rules),
            tables,
        )

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(rule.topic for rule in self.rules))

    @property
    def figures(self) -> dict[str, HouseFigure]:
        return {figure.key: figure for rule in self.rules for figure in rule.figures}

    @property
    def defaults(self) -> dict[str, Value]:
        return {key: figure.default for key, figure in self.figures.items()}


def read_rule(topic: str, entry: dict[str, Any]) -> Rule:
    mark: Literal["book", "house"] = "book" if "book" in entry else "house"
    figures = tuple(
        HouseFigure(key, **value) if isinstance(value, dict) else HouseFigure(key, value)
        for key, value in entry.items()
        if key != mark
    )
    return Rule(topic, mark, entry[mark], figures)
