"""The seed, tactics and house rules behind a report."""

from collections import defaultdict
from collections.abc import Mapping

from fracas.analysis.output.pages import house_rules_line
from fracas.analysis.output.reports.frame import Block, Fold, Section
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.results import order_lines
from fracas.analysis.running.jobs import built_in_name
from fracas.core.combat.encounter import Entrant
from fracas.core.combat.tactics import TacticsFactory
from fracas.core.game.engine import engine_of
from fracas.core.game.rules_page import in_words, keys
from fracas.core.text.page import TextTable

MOST_NAMED = 12


def tactics_name(game: str, entrant: Entrant, factory: TacticsFactory) -> str:
    return built_in_name(game, entrant, factory) or f"custom ({type(factory()).__name__})"


def method_section(day: Day, lead: str) -> Section:
    blocks: list[Block] = [
        f"{lead} Each ± and each range is a 95% margin of error. It allows for the luck of the "
        "dice, but people at a table will not play just as these tactics do.",
        tactics_table(day),
    ]
    rules = [job.encounter.house_rules for job in day.jobs]
    if all(each == rules[0] for each in rules):
        blocks += house_rules(day.game, rules[0], "")
    else:
        for place, each in enumerate(rules, start=1):
            blocks += house_rules(day.game, each, f"Fight {place}. ")
    return Section("Seed, tactics and house rules", blocks)


def tactics_table(day: Day) -> TextTable:
    """Those on a side who are played alike share a row."""
    rows = []
    for place, job in enumerate(day.jobs, start=1):
        alike: defaultdict[tuple[str, ...], list[Entrant]] = defaultdict(list)
        for each, factory in zip(job.encounter.combatants, job.tactics, strict=True):
            alike[each.side, tactics_name(day.game, each, factory), orders(each)].append(each)
        rows += [[str(place), named(group), *played] for played, group in alike.items()]
    columns = ["Fight", "Combatants", "Side", "Tactics", "Orders"]
    shown = slice(len(day.jobs) == 1, None if any(row[-1] for row in rows) else -1)
    return TextTable(columns[shown], [row[shown] for row in rows])


def orders(entrant: Entrant) -> str:
    given = {
        **dict.fromkeys(order_lines(entrant.orders()), True),
        f"flees_at = {entrant.flees_at:g}": entrant.flees_at > 0,
        "finishes_downed = true": entrant.finishes_downed,
    }
    return "\n".join(order for order, is_given in given.items() if is_given)


def named(group: list[Entrant]) -> str:
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for each in group:
        kinds[each.kind if len(group) > MOST_NAMED else each.name].append(each.name)
    return ", ".join(
        names[0] if len(names) == 1 else f"{kind} × {len(names):,}" for kind, names in kinds.items()
    )


def house_rules(game: str, changes: Mapping[str, object], prefix: str) -> list[Block]:
    book = engine_of(game).rulebook
    figures = {**book.defaults, **changes}
    rows = [
        (rule.mark, in_words(rule, figures), keys(rule, figures))
        for rule in book.rules
        if rule.mark == "house" or rule.figures
    ]
    line = "Every house figure is at its default."
    if changes:
        line = f"{house_rules_line(changes)}. Every other house figure is at its default."
    table = TextTable(("Whose", "Rule", "Figures"), rows)
    if prefix or not rows:
        return [prefix + line]
    return [line, Fold("Every house rule and figure in force", [table])]
