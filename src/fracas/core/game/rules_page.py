"""The rules in force, laid out to be read."""

from collections.abc import Mapping
from typing import Any

from fracas.core.errors import InputError
from fracas.core.game.description import Game
from fracas.core.game.engine import engine_of
from fracas.core.game.rulebook import Rule, Rulebook
from fracas.core.text.names import fold, suggest
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import number, quoted

LEGEND = (
    "A book rule is the publisher's. A house rule is ours, where the text we had is silent.\n"
    "Override a figure under [rules] in an encounter, or under [{game}] in house-rules.toml."
)


def rules_page(game: Game, overrides: Mapping[str, object], topic: str | None) -> Page:
    book = engine_of(game.name).rulebook
    figures = {**book.defaults, **overrides}
    rules, tables = on_topic(book, topic) if topic else (list(book.rules), dict(book.tables))
    blocks: list[TextTable | str] = [f"{game.credit}\n{LEGEND.format(game=game.name)}"]
    for each in book.topics:
        rows = [(r.mark, in_words(r, figures), keys(r, figures)) for r in rules if r.topic == each]
        if rows:
            blocks.append(TextTable(("Whose", "Rule", "Figures"), rows, title=each.capitalize()))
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


def on_topic(book: Rulebook, topic: str) -> tuple[list[Rule], dict[str, TextTable]]:
    """A topic by its name, or else the rules and table rows that mention the word."""
    word = fold(topic)
    if names := [name for name in book.topics if word in (fold(name), fold(name).rstrip("s"))]:
        rules = [rule for rule in book.rules if rule.topic in names]
        return rules, {name: table for name, table in book.tables.items() if name in names}
    rules = [rule for rule in book.rules if word in fold(rule.text)]
    tables = {
        name: TextTable(table.columns, rows, table.figures)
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
    if value is None:
        return "not set"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else str(value)


def keys(rule: Rule, figures: Mapping[str, object]) -> str:
    return "\n".join(
        f"{each.key} = {written(figures[each.key])}"
        + f" (was {written(each.default)})" * (figures[each.key] != each.default)
        for each in rule.figures
    )


def written(value: object) -> str:
    return spoken(value) if value is None else quoted(value)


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
