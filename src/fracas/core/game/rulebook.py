"""A game's rules in words, each marked book or house, and the page that lays them out."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

from fracas.core.errors import InputError
from fracas.core.game.description import Game
from fracas.core.game.engine import engine_of
from fracas.core.text.names import fold, suggest
from fracas.core.text.page import Page, Table
from fracas.core.text.words import number, quoted

Value = bool | int | str  # A string is a dice expression.


def read_data(package: str, name: str) -> dict[str, Any]:
    """A TOML file from a game's `data` folder."""
    return tomllib.loads((files(package) / "data" / name).read_text(encoding="utf-8"))


@dataclass(frozen=True)
class HouseFigure:
    key: str
    default: Value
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
    tables: Mapping[str, Table]  # By topic.

    @classmethod
    def read(cls, package: str, tables: Mapping[str, Table]) -> "Rulebook":
        """From `data/rules.toml`, where each topic is a list of rules."""
        topics = read_data(package, "rules.toml")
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


LEGEND = (
    "A book rule is the publisher's. A house rule is ours, where the public text is silent.\n"
    "Override a figure under [rules] in an encounter, or under [{game}] in house-rules.toml."
)


def rules_page(game: Game, overrides: Mapping[str, object], topic: str | None) -> Page:
    book = engine_of(game.name).rulebook
    figures = {**book.defaults, **overrides}
    rules, tables = on_topic(book, topic) if topic else (list(book.rules), dict(book.tables))
    blocks: list[Table | str] = [f"{game.credit}\n{LEGEND.format(game=game.name)}"]
    for each in book.topics:
        rows = [(r.mark, in_words(r, figures), keys(r, figures)) for r in rules if r.topic == each]
        if rows:
            blocks.append(Table(("Whose", "Rule", "Figures"), rows, title=each.capitalize()))
        if each in tables:
            blocks.append(tables[each])
    data = {
        "game": game.name,
        "credit": game.credit,
        "notice": game.notice,
        "topics": book.topics,
        "rules": [as_data(rule, figures) for rule in rules],
        "tables": {name: {"columns": t.columns, "rows": t.rows} for name, t in tables.items()},
    }
    return Page(f"The rules of {game.title}", blocks, data)


def on_topic(book: Rulebook, topic: str) -> tuple[list[Rule], dict[str, Table]]:
    """A topic by its name, or else the rules and table rows that mention the word."""
    word = fold(topic)
    if names := [name for name in book.topics if word in (fold(name), fold(name).rstrip("s"))]:
        rules = [rule for rule in book.rules if rule.topic in names]
        return rules, {name: table for name, table in book.tables.items() if name in names}
    rules = [rule for rule in book.rules if word in fold(rule.text)]
    tables = {
        name: Table(table.columns, rows, table.figures)
        for name, table in book.tables.items()
        if (rows := [row for row in table.rows if word in fold(" ".join(row))])
    }
    if not rules and not tables:
        raise InputError(
            f"no topic or rule mentions {quoted(topic)}. {suggest(topic, book.topics)}"
        )
    return rules, tables


def in_words(rule: Rule, figures: Mapping[str, object]) -> str:
    return rule.text.format_map({each.key: spoken(figures[each.key]) for each in rule.figures})


def spoken(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else str(value)


def keys(rule: Rule, figures: Mapping[str, object]) -> str:
    return "\n".join(
        f"{each.key} = {quoted(figures[each.key])}"
        + f" (was {quoted(each.default)})" * (figures[each.key] != each.default)
        for each in rule.figures
    )


def as_data(rule: Rule, figures: Mapping[str, object]) -> dict[str, Any]:
    return {
        "topic": rule.topic,
        "mark": rule.mark,
        "text": in_words(rule, figures),
        "figures": [
            {"key": each.key, "value": figures[each.key], "default": each.default}
            for each in rule.figures
        ],
    }
