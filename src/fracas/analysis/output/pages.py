"""Results laid out for people."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

from fracas.analysis.questions.advice import Advice, Orders
from fracas.analysis.questions.balance import Balance
from fracas.analysis.questions.gauntlet import Gauntlet, Stage
from fracas.analysis.questions.margins import wilson, with_margin
from fracas.analysis.questions.odds import Odds
from fracas.analysis.questions.replay import Replay
from fracas.analysis.questions.rests import day_title
from fracas.analysis.questions.results import value_text
from fracas.analysis.questions.simulation import CombatantResult, Simulation
from fracas.analysis.questions.study import Row, Study
from fracas.core.game.unplayed import not_played
from fracas.core.text.page import Histogram, Page, TextTable, Verbatim
from fracas.core.text.words import counted, listed, number, percent, quoted

MOST_ROWS = 30
MOST_BARS = 14
# The share of a distribution's far end that is gathered into one last bar.
TAIL = 0.005
# Each has a column only if it ever happens.
FATES = {"Flees": "gone", "Safe": "safe", "Captured": "captured", "Never comes": "never_came"}
DIFFERENCES = "Each difference is from the first row, in points, with its 95% margin of error."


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
    commands = [f"{what}: {replay_command} --index {i}" for what, i in replays if i is not None]
    blocks: list[TextTable | Histogram | str] = [
        "\n".join(filter(None, [str(result), result.spread_told])),
        TextTable(("Outcome", "Fights", "Chance", "95% interval"), rows, figures=(1, 2, 3)),
        *endings_tables(result),
        histogram(f"Rounds: {result.mean_rounds:.1f} on average", lengths),
        combatants_table(result),
        *counts_lines(result),
        house_rules_line(result.house_rules),
        Verbatim("\n".join(commands)),
    ]
    title = f"{result.name}: {counted(fights, 'fight')}, seed {result.seed}"
    return Page(title + " (stopped early)" * result.interrupted, blocks, result.to_dict())


def endings_tables(result: Simulation) -> list[TextTable]:
    """One, if the fight has goals."""
    rows = [
        (name, f"{n:,}", with_margin(n, result.fights), f"{result.endings_won[name]:,}")
        for name, n in result.endings.items()
    ]
    columns = ("Decided by", "Fights", "Chance", f"{result.party} wins")
    return [TextTable(columns, rows, figures=(1, 2, 3))] * result.has_goals


def counts_lines(result: Simulation) -> list[str]:
    return [
        f"Expected {what}, over all fights: {', '.join(f'{n:.2f} {k}' for k, n in means.items())}."
        for what, means in result.counts.items()
        if any(means.values())
    ]


def house_rules_line(rules: Mapping[str, object]) -> str:
    changes = ", ".join(f"{key} = {quoted(value)}" for key, value in rules.items())
    return changes and f"House rules: {changes}"


def combatants_table(result: Simulation) -> TextTable:
    shown = by_kind(result.combatants) + [
        replace(each, name=f"{each.name}, each of {number(each.number)} summoned")
        for each in result.summoned
    ]
    fates = {title: key for title, key in FATES.items() if any(vars(e)[key] for e in shown)}
    columns = ["Combatant", "Side", "Falls", "Dies", *fates, "Health left", "Deals", "Takes"]
    rows = [
        (
            each.name,
            each.side,
            percent(each.ever_down),
            percent(each.dead),
            *(percent(vars(each)[key]) for key in fates.values()),
            f"{each.mean_health:,.0f} of {each.full_health:,}",
            f"{each.damage_dealt:,.1f}",
            f"{each.damage_taken:,.1f}",
        )
        for each in shown
    ]
    return TextTable(columns, rows, figures=range(2, len(columns)))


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
    hits = "Hits at least once" if odds.routine else "Takes effect" if odds.is_power else "Hits"
    attacks = [(each.weapon, percent(each.hit), f"{each.mean_damage:.2f}") for each in odds.routine]
    sums = dict.fromkeys(f"{e.weapon}: {e.arithmetic}." for e in odds.routine if e.arithmetic)
    blocks: list[TextTable | Histogram | str] = [
        f"{odds.arithmetic}.\n"
        * bool(odds.arithmetic)
        + f"{hits} {percent(odds.hit)}. Deals {odds.mean_damage:.2f} on average, "
        f"and fells {odds.target} {percent(odds.fells)}, with no option taken."
        + not_played(odds.unplayed),
        *[TextTable(("Attack", "Hits", "Deals"), attacks, figures=(1, 2))] * bool(attacks),
        *["\n".join(sums)] * bool(sums),
        *[histogram("Hits", odds.hits)] * bool(attacks),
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
        (e.name, e.side, f"{number(e.health)} of {e.full_health:,}", replay.fate_of(e))
        for e in replay.combatants
    ]
    standings = TextTable(("Combatant", "Side", "Health", "State"), rows, figures=(2,))
    blocks: list[TextTable | str] = [replay.story, standings, Verbatim(replay.aftermath)]
    blocks += [not_played(replay.unplayed).strip()] * bool(replay.unplayed)
    title = f"{replay.name}: seed {replay.seed}, fight {replay.index}"
    return Page(title, blocks, replay.to_dict())


def balance_page(result: Balance) -> Page:
    aim = result.success if result.aim == "win" else "A player character dies"
    rows = [
        (
            str(each.value),
            str(each),
            f"{each.fights:,}",
            ("the answer" if result.reached else "the nearest") * (each.value == result.value),
        )
        for each in result.neighbors
    ]
    was = "" if result.was is None else f"It was {result.was}. "
    method = (
        f"{was}The search tried {counted(len(result.tried), 'value')}, and these chances come "
        f"from fresh {result.unit}s, on seed {result.confirming_seed}."
    )
    blocks: list[TextTable | str] = [
        str(result),
        TextTable((result.key, aim, f"{result.unit.title()}s", ""), rows, figures=(0, 1, 2)),
        method,
        house_rules_line(result.house_rules),
    ]
    title = f"{result.name}: {counted(result.fights, result.unit)}, seed {result.seed}"
    return Page(title, blocks, result.to_dict())


def study_page(result: Study, with_flags: bool = True) -> Page:
    chart = [(", ".join(map(value_text, row.values.values())), row.chance) for row in result.rows]
    unvaried = {k: v for k, v in result.house_rules.items() if f"rules.{k}" not in result.keys}
    blocks: list[TextTable | Histogram | str] = [
        result.verdict(with_flags),
        study_table(result),
        Histogram(result.success, chart) if len(chart) <= MOST_ROWS else "",
        DIFFERENCES,
        house_rules_line(unvaried),
    ]
    title = (
        f"{result.name}: {counted(len(result.rows), 'combination')} of "
        f"{counted(result.rows[0].fights, result.unit)}, seed {result.seed}"
    )
    return Page(title + " (stopped early)" * result.interrupted, blocks, result.to_dict())


def study_table(result: Study) -> TextTable:
    def cells(row: Row) -> list[str]:
        deaths = [percent(row.player_death), change(row.death_difference, row.death_margin)]
        return [
            *map(value_text, row.values.values()),
            with_margin(round(row.chance * row.fights), row.fights),
            change(row.difference, row.margin),
            *deaths * result.players,
            f"{row.mean_rounds:.1f}",
        ]

    columns = [*result.keys, result.success, "Difference"]
    columns += [*["A PC dies", "Difference"] * result.players, "Rounds"]
    return TextTable(columns, [*map(cells, result.rows)], range(len(result.keys), len(columns)))


def change(difference: float, margin: float) -> str:
    if margin == 0:
        return ""
    return f"{100 * difference:+.1f} ± {max(0.1, 100 * margin):.1f}".replace("-", "−")


def advice_page(result: Advice) -> Page:
    def cells(plan: Orders) -> list[str]:
        return [
            "\n".join(plan.lines(result.everyone)) or "As it is",
            with_margin(round(plan.chance * plan.fights), plan.fights),
            *[percent(plan.player_death)] * result.players,
            change(plan.gain, plan.margin),
        ]

    plans = [each for each in result.plans if each.orders] + [result.baseline]
    columns = ["Orders", f"{result.side} wins", *["A PC dies"] * result.players, "Gain"]
    score = "its chance of winning" + ", less that of a death" * result.is_for_players
    blocks: list[TextTable | str] = [
        str(result),
        TextTable(columns, [*map(cells, plans)], figures=range(1, len(columns))),
        f"The search tried {counted(result.tried, 'plan')}, and these chances come from fresh "
        f"fights, on seed {result.confirming_seed}. A gain is in {score}: in points, with its 95% "
        "margin of error.",
        house_rules_line(result.house_rules),
    ]
    title = f"{result.name}: {counted(result.fights, 'fight')}, seed {result.seed}"
    return Page(title, blocks, result.to_dict())


def stage_labels(result: Gauntlet) -> list[str]:
    return [f"{place}. {stage.name}" for place, stage in enumerate(result.stages, start=1)]


def gauntlet_page(result: Gauntlet) -> Page:
    blocks: list[TextTable | Histogram | str] = [str(result), gauntlet_table(result)]
    if len(result.stages) > 1:
        bars = [*zip(stage_labels(result), result.survived, strict=True)]
        blocks.append(Histogram("All won so far", bars))
    blocks += upkeep_blocks(result)
    if hardest := result.stages[result.hardest].simulation:
        title = f"Fight {result.hardest + 1}, on the {counted(hardest.fights, 'day')} that reach it"
        blocks.append(replace(combatants_table(hardest), title=title))
    played = [stage.simulation for stage in result.stages if stage.simulation]
    rules = [house_rules_line(each.house_rules) for each in played]
    if len(set(rules)) == 1:
        blocks.append(rules[0])
    else:
        blocks += [f"Fight {place}. {line}" for place, line in enumerate(rules, start=1) if line]
    title = day_title(len(result.stages), result.rest)
    title += f": {counted(result.fights, 'day')}, seed {result.seed}"
    return Page(title + " (stopped early)" * result.interrupted, blocks, result.to_dict())


def upkeep_blocks(result: Gauntlet) -> list[TextTable | str]:
    """The time for tending, and what the day uses up."""
    rounds = [stage.tend_rounds for stage in result.stages[1:]]
    if len(set(rounds)) > 1:
        each_gap = [f"{count:,} before fight {place}" for place, count in enumerate(rounds, 2)]
        told = f"Rounds of tending: {listed(each_gap)}."
    elif any(rounds):
        told = f"Between fights, the party has {counted(rounds[0], 'round')} of tending."
    else:
        told = "Between fights, the party has no tending." * bool(rounds)
    if not result.used:
        return [f"{told} Nothing is used up.".strip()]
    most = sorted(result.used, key=lambda use: -use.fighting - use.tending)[:MOST_ROWS]
    rows = [
        (use.who, use.what, *map(amount, (use.fighting, use.tending, use.fighting + use.tending)))
        for use in result.used
        if use in most
    ]
    title = "Used up in a day, on average"
    title += f": the first {MOST_ROWS} by amount" * (len(result.used) > MOST_ROWS)
    columns = ("Who", "What", "In fights", "In tending", "In all")
    return [told, TextTable(columns, rows, figures=(2, 3, 4), title=title)]


def amount(mean: float) -> str:
    return "<0.01" if 0 < mean < 0.005 else f"{mean:,.2f}" if mean else "0"


def gauntlet_table(result: Gauntlet) -> TextTable:
    def cells(label: str, stage: Stage) -> list[str]:
        return [
            label,
            "" if stage.health is None else f"{stage.health:.0%}",
            percent(stage.simulation.chance()) if stage.simulation else "",
            with_margin(round(stage.survived * result.fights), result.fights),
            *[percent(stage.player_death)] * result.players,
        ]

    columns = ["Fight", "Health at start", "Won, if reached", "All won so far"]
    columns += ["A PC dead by then"] * result.players
    rows = [*map(cells, stage_labels(result), result.stages)]
    return TextTable(columns, rows, figures=range(1, len(columns)))
