"""The results of balance, study and gauntlet, laid out for people."""

from fracas.analysis.output.pages import MOST_ROWS, combatants_table, house_rules_line
from fracas.analysis.questions.balance import Balance
from fracas.analysis.questions.day import RESTS
from fracas.analysis.questions.gauntlet import Gauntlet, Stage
from fracas.analysis.questions.margins import with_margin
from fracas.analysis.questions.results import value_text
from fracas.analysis.questions.study import Row, Study
from fracas.core.text.page import Histogram, Page, Table
from fracas.core.text.words import counted, percent


def balance_page(result: Balance) -> Page:
    aim = f"{result.side} wins" if result.aim == "win" else "A player character dies"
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
        f"from fresh fights, on seed {result.confirming_seed}."
    )
    blocks: list[Table | str] = [
        str(result),
        Table((result.key, aim, "Fights", ""), rows, figures=(0, 1, 2)),
        method,
        house_rules_line(result.house_rules),
    ]
    title = f"{result.name}: {counted(result.fights, 'fight')}, seed {result.seed}"
    return Page(title, blocks, result.to_dict())


def study_page(result: Study, with_flags: bool = True) -> Page:
    chart = [(", ".join(map(value_text, row.values.values())), row.chance) for row in result.rows]
    unvaried = {k: v for k, v in result.house_rules.items() if f"rules.{k}" not in result.keys}
    blocks: list[Table | Histogram | str] = [
        result.verdict(with_flags),
        study_table(result),
        Histogram(f"{result.side} wins", chart) if len(chart) <= MOST_ROWS else "",
        "Each difference is from the first row, in points, with its 95% margin of error.",
        house_rules_line(unvaried),
    ]
    title = (
        f"{result.name}: {counted(len(result.rows), 'combination')} of "
        f"{counted(result.rows[0].fights, 'fight')}, seed {result.seed}"
    )
    return Page(title + " (stopped early)" * result.interrupted, blocks, result.to_dict())


def study_table(result: Study) -> Table:
    def cells(row: Row) -> list[str]:
        deaths = [percent(row.player_death), change(row.death_difference, row.death_margin)]
        return [
            *map(value_text, row.values.values()),
            with_margin(round(row.chance * row.fights), row.fights),
            change(row.difference, row.margin),
            *deaths * result.players,
            f"{row.mean_rounds:.1f}",
        ]

    columns = [*result.keys, f"{result.side} wins", "Difference"]
    columns += [*["A PC dies", "Difference"] * result.players, "Rounds"]
    return Table(columns, [*map(cells, result.rows)], range(len(result.keys), len(columns)))


def change(difference: float, margin: float) -> str:
    if margin == 0:
        return ""
    return f"{100 * difference:+.1f} ± {max(0.1, 100 * margin):.1f}".replace("-", "−")


def day_title(result: Gauntlet) -> str:
    return f"A day of {counted(len(result.stages), 'fight')} with {RESTS[result.rest]}"


def stage_labels(result: Gauntlet) -> list[str]:
    return [f"{place}. {stage.name}" for place, stage in enumerate(result.stages, start=1)]


def gauntlet_page(result: Gauntlet) -> Page:
    blocks: list[Table | Histogram | str] = [str(result), gauntlet_table(result)]
    if len(result.stages) > 1:
        bars = [*zip(stage_labels(result), result.survived, strict=True)]
        blocks.append(Histogram("All won so far", bars))
    if hardest := result.stages[result.hardest].simulation:
        table = combatants_table(hardest)
        title = f"Fight {result.hardest + 1}, on the {counted(hardest.fights, 'day')} that reach it"
        blocks.append(Table(table.columns, table.rows, table.figures, title))
    played = [stage.simulation for stage in result.stages if stage.simulation]
    rules = [house_rules_line(each.house_rules) for each in played]
    if len(set(rules)) == 1:
        blocks.append(rules[0])
    else:
        blocks += [f"Fight {place}. {line}" for place, line in enumerate(rules, start=1) if line]
    title = f"{day_title(result)}: {counted(result.fights, 'day')}, seed {result.seed}"
    return Page(title + " (stopped early)" * result.interrupted, blocks, result.to_dict())


def gauntlet_table(result: Gauntlet) -> Table:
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
    return Table(columns, rows, figures=range(1, len(columns)))
