"""Results laid out for people."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

from fracas.analysis.questions.margins import wilson
from fracas.analysis.questions.odds import Odds
from fracas.analysis.questions.replay import Replay
from fracas.analysis.questions.simulation import CombatantResult, Simulation
from fracas.core.text.page import Histogram, Page, Table, Verbatim
from fracas.core.text.words import counted, number, percent, quoted

MOST_ROWS = 30
MOST_BARS = 14
# The share of a distribution's far end that is gathered into one last bar.
TAIL = 0.005


def histogram(title: str, chances: Mapping[int, float], zero_apart: bool = False) -> Histogram:
    bars = [("0", chances[0])] if zero_apart and 0 in chances else []
    amounts = sorted(amount for amount in chances if amount or not zero_apart)
    tail = 0.0
    while len(amounts) > 1 and tail + chances[amounts[-1]] < TAIL:
        tail += chances[amounts.pop()]
    if not amounts:
        return Histogram(title, bars)
    first, last = amounts[0], amounts[-1]
    width = (last - first) // MOST_BARS + 1
    bins: defaultdict[int, float] = defaultdict(float)
    for amount in amounts:
        bins[(amount - first) // width] += chances[amount]
    for place in range(max(bins) + 1):
        low = first + place * width
        high = min(last, low + width - 1)
        bars.append((str(low) if low == high else f"{low}–{high}", bins[place]))
    return Histogram(title, bars + [(f"{last + 1}+", tail)] * (tail > 0))


def simulation_page(result: Simulation, replay_command: str) -> Page:
    """`replay_command` is what to type, less the index, to see one of its fights."""
    fights = result.fights
    outcomes = [(f"{side} wins", won) for side, won in result.wins.items()]
    outcomes += [each for each in (("draw", result.draws), ("escape", result.escapes)) if each[1]]
    rows = [
        (name, f"{n:,}", percent(n / fights), " to ".join(map(percent, wilson(n, fights))))
        for name, n in outcomes
    ]
    lengths = {rounds: count / fights for rounds, count in result.rounds.items()}
    replays = (
        ("A typical win", result.typical_win),
        ("The worst loss", result.worst_loss),
        ("The closest call", result.closest_call),
    )
    blocks: list[Table | Histogram | str] = [
        str(result),
        Table(("Outcome", "Fights", "Chance", "95% interval"), rows, figures=(1, 2, 3)),
        histogram(f"Rounds: {result.mean_rounds:.1f} on average", lengths),
        combatants_table(result),
        Verbatim(
            "\n".join(
                f"{what}: {replay_command} --index {i}" for what, i in replays if i is not None
            )
        ),
    ]
    blocks[-1:-1] = counts_lines(result)
    if result.house_rules:
        blocks.insert(-1, house_rules_line(result.house_rules))
    title = f"{result.name}: {counted(fights, 'fight')}, seed {result.seed}"
    return Page(title + " (stopped early)" * result.interrupted, blocks, result.to_dict())


def counts_lines(result: Simulation) -> list[str]:
    return [
        f"Expected {what}, over all fights: {', '.join(f'{n:.2f} {k}' for k, n in means.items())}."
        for what, means in result.counts.items()
    ]


def house_rules_line(rules: Mapping[str, object]) -> str:
    changes = ", ".join(f"{key} = {quoted(value)}" for key, value in rules.items())
    return changes and f"House rules: {changes}"


def combatants_table(result: Simulation) -> Table:
    anyone_flees = any(each.gone for each in result.combatants)
    columns = ["Combatant", "Side", "Falls", "Dies", *["Flees"] * anyone_flees]
    columns += ["Health left", "Deals", "Takes"]
    rows = [
        (
            each.name,
            each.side,
            percent(each.down),
            percent(each.dead),
            *[percent(each.gone)] * anyone_flees,
            f"{each.mean_health:,.0f} of {each.full_health:,}",
            f"{each.damage_dealt:,.1f}",
            f"{each.damage_taken:,.1f}",
        )
        for each in by_kind(result.combatants)
    ]
    return Table(columns, rows, figures=range(2, len(columns)))


def by_kind(combatants: list[CombatantResult]) -> list[CombatantResult]:
    """In a big fight, those of a kind share a row, which holds their averages."""
    if len(combatants) <= MOST_ROWS:
        return combatants
    groups: defaultdict[object, list[CombatantResult]] = defaultdict(list)
    for each in combatants:
        groups[each.name if each.player else (each.side, each.kind, each.full_health)].append(each)
    return [group[0] if len(group) == 1 else averaged(group) for group in groups.values()]


def averaged(group: list[CombatantResult]) -> CombatantResult:
    shares = [key for key, value in vars(group[0]).items() if isinstance(value, float)]
    means: dict[str, Any] = {key: fmean(vars(each)[key] for each in group) for key in shares}
    return replace(group[0], name=f"{group[0].kind} × {len(group):,}", **means)


def odds_page(odds: Odds) -> Page:
    blocks: list[Table | Histogram | str] = [
        f"{odds.arithmetic}.\n"
        * bool(odds.arithmetic)
        + f"Hits {percent(odds.hit)}. Deals {odds.mean_damage:.2f} on average, "
        f"and fells {odds.target} {percent(odds.fells)}, with no option taken.",
        histogram("Damage", odds.damage, zero_apart=True),
        *(
            histogram(key.replace("_", " ").title(), each)
            for key, each in odds.extras.items()
            if any(each)
        ),
    ]
    return Page(f"{odds.attacker} attacks {odds.target} with {odds.weapon}", blocks, odds.to_dict())


def replay_page(replay: Replay) -> Page:
    rows = [
        (each.name, each.side, f"{number(each.health)} of {each.full_health:,}", each.state)
        for each in replay.combatants
    ]
    standings = Table(("Combatant", "Side", "Health", "State"), rows, figures=(2,))
    blocks: list[Table | str] = [replay.story, standings, Verbatim(replay.aftermath)]
    return Page(
        f"{replay.name}: seed {replay.seed}, fight {replay.index}", blocks, replay.to_dict()
    )
