"""Views laid out for people."""

from fracas.analysis.questions.margins import with_margin
from fracas.core.game.description import find_game
from fracas.core.game.unplayed import not_played
from fracas.core.text.page import Page, TextTable, Verbatim
from fracas.core.text.words import counted, listed, number, quoted
from fracas.table.commands.catalog import OWN, actions, command_named
from fracas.table.state.fight_setup import AnyGame
from fracas.table.views.forecast import Forecast, NoWinner
from fracas.table.views.summary import OpenQuestion, Row, View

OPTIONS_A_ROW = 4
SETTING_UP = (
    "Before you `start`: `remove` the absent, `surprise` the unready, say whose dice are real "
    "(`dice party real`), and type any `initiative`. `help` lists every command."
)


def status_page(view: View) -> Page:
    on_a_grid = any("at" in each for each in view["combatants"])
    ranked = any(each.get("initiative") is not None for each in view["combatants"])
    columns = ["", "Name", "Side", *["Init"] * ranked, "Health", *["At"] * on_a_grid, "Notes"]
    rows = [
        (
            ">" * (each["name"] == view["turn"]),
            each["name"],
            each["side"],
            *["" if (rank := each.get("initiative")) is None else number(rank)] * ranked,
            health
            if isinstance(health := each["health"], str)
            else f"{number(health)}/{each['full_health']}",
            *([str(each["at"])] if on_a_grid else []),
            notes(each),
        )
        for each in view["combatants"]
    ]
    blocks: list[TextTable | str] = [TextTable(columns, rows, figures=range(3, 4 + ranked))]
    blocks += map(Verbatim, view.get("panels", ()))
    blocks += ["\n".join(f"Goal: {each['text']}" for each in view["goals"])] * bool(view["goals"])
    if waves := view.get("waves"):
        blocks.append("\n".join(f"To come: {each['text']}" for each in waves))
    if view.get("notes"):
        blocks.append(f"Notes on {view['turn']}: {view['notes']}")
    if view.get("absent"):
        blocks.append(f"Absent: {listed(view['absent'])}.")
    if view["question"]:
        blocks.append(worded(view["question"]))
    elif view.get("decided"):
        why = "A side has got away" if view["escaped"] else "Only one side is left"
        why = f"{quoted(view['ended_by'])} is decided" if view["ended_by"] else why
        blocks.append(f"{why}. `next` or `end` ends the fight.")
    elif view["round"] == 0 and not view["viewer"]:
        blocks.append(SETTING_UP)
    return Page(heading(view), blocks, dict(view))


def heading(view: View) -> str:
    if view["over"]:
        how = "by an escape" if view["escaped"] else "with no winner"
        state = f"won by {view['winner']}" if view["winner"] else f"over, {how}"
    elif view["round"]:
        state = f"round {view['round']}" + (f", {view['turn']}'s turn" if view["turn"] else "")
    else:
        state = "setting up"
    return f"{view['name']}: {state}"


def notes(row: Row) -> str:
    marks = [*row.get("situation", []), *row.get("marks", [])]
    if row["state"] != "up":
        state = [row["state"]] * ("full_health" in row)
        plight = [row.get("status"), *row["conditions"]] * (row["state"] == "down")
        return ", ".join(filter(None, state + plight + marks))
    abilities = [each["text"] for each in row.get("abilities", [])]
    return ", ".join(filter(None, [row.get("status"), *row["conditions"], *abilities, *marks]))


def worded(question: OpenQuestion) -> str:
    options = [f"({n}) {each}" for n, each in enumerate(question["options"], start=1)]
    rows = [
        "  ".join(options[n : n + OPTIONS_A_ROW]) for n in range(0, len(options), OPTIONS_A_ROW)
    ]
    return "\n  ".join([f"{question['who'] or 'GM'}: {question['text']}", *rows])


def full_page(view: View) -> Page:
    status = status_page(view)
    return Page(
        status.title,
        [*filter(None, ["\n".join(view["log"]).strip("\n")]), *status.blocks],
        status.data,
    )


def chances_page(forecast: Forecast, sides: list[str], game: str) -> Page:
    wins, endings, unplayed = forecast
    fights = wins.total()
    rows = [(f"{side} wins", with_margin(wins[side], fights)) for side in sides]
    rows += [(each.value, with_margin(wins[each], fights)) for each in NoWinner if wins[each]]
    title = f"From here, over {counted(fights, 'fight')} played by the computer"
    won = {side: wins[side] for side in sides}
    data = {"fights": fights, "wins": won, "endings": endings, "notice": find_game(game).notice}
    tables = [TextTable(("Outcome", "Chance"), rows, figures=(1,))]
    if len(endings) > 1:
        rows = [(name, with_margin(count, fights)) for name, count in endings.items()]
        tables.append(TextTable(("Ended by", "Chance"), rows, figures=(1,)))
    caveats = [not_played(unplayed).strip()] * bool(unplayed)
    return Page(title, [*tables, *caveats], data | {"unplayed": unplayed})


def help_page(live: AnyGame, word: str) -> Page:
    lines = {name: (each.usage, each.help) for name, each in actions(live).items()}
    lines |= {name: (f"{name} {usage}".strip(), text) for name, (usage, text) in OWN.items()}
    rows = [lines[command_named(live, word)]] if word else list(lines.values())
    advice = (
        "Commands and names can be cut short. NAMES is a list with commas, a side, `all`, or `all "
        "Orcs`. End a command with `dice 10 7 4` or `total 21` to use real dice."
    )
    return Page("Commands", [TextTable(("Command", "What it does"), rows), advice, live.advice], {})
