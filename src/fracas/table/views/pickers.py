"""What a form that is open offers to pick from, and what each choice costs and does."""

from collections.abc import Callable, Iterable

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import HIDDEN
from fracas.core.game.engine import A_TENTH
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.text.words import signed
from fracas.table.commands.catalog import actions
from fracas.table.commands.edits import figures_of
from fracas.table.commands.lineup import sides_of
from fracas.table.commands.verb import Verb
from fracas.table.state.working_copy import WorkingCopy
from fracas.table.views.forms import Form, form_of
from fracas.table.views.menus import Menu
from fracas.table.views.stat_block import lines_of
from fracas.table.views.summary import sheet_of

Notes = dict[str, str]  # By choice.
ON_A_SHEET = ("weapon", "spell", "power")  # The slots whose choices have rows there.


def bare(choices: Iterable[str]) -> Notes:
    return dict.fromkeys(choices, "")


def conditions(work: WorkingCopy, them: list[Combatant]) -> Notes:
    """The game's own, and any that the GM has made up already."""
    kinds = [each for each in work.live.rulings.conditions if each.by_gm and each.is_reserved]
    known = {e.name: f"{signed(e.amount)} {e.affects}" * bool(e.amount) for e in kinds}
    in_use = (each.name for one in work.present for each in one.conditions)
    return known | bare(name for name in in_use if not work.live.rulings.kind_of(name))


def their_conditions(work: WorkingCopy, them: list[Combatant]) -> Notes:
    is_hide = not work.live.rulings.kind_of(HIDDEN) and any(work.seat(e).hidden for e in them)
    return bare([*(each.name for one in them for each in one.conditions), *[HIDDEN] * is_hide])


def figures(work: WorkingCopy, them: list[Combatant]) -> Notes:
    main = work.setup.engine.main_figures
    health = {"health": "What it has left just now."}
    health |= {key: "Its full health." for key, step in main.items() if step == A_TENTH}
    written = them[0].entrant.written if them else {}
    now = {key: f"Now {value}." for key, value in written.items() if isinstance(value, int | str)}
    known = figures_of(work)
    notes = bare([*health, *now, *known]) | now | health  # The likeliest come first.
    return {key: note for key, note in notes.items() if key in known}


def kinds(work: WorkingCopy, them: list[Combatant]) -> Notes:
    everyone = sorted((each.entrant for each in work.fight.combatants), key=lambda e: e.player)
    return {each.stem: "in this fight" for each in everyone}


def sides(work: WorkingCopy, them: list[Combatant]) -> Notes:
    return bare(sides_of(work))


def checks(work: WorkingCopy, them: list[Combatant]) -> Notes:
    return bare(name for each in them for name in work.live.rulings.checks(each))


# For the words that a verb takes, given those whom its form is about. Any others can be typed.
PICKERS: dict[str, Callable[[WorkingCopy, list[Combatant]], Notes]] = {
    "add what": kinds,
    "add side": sides,
    "check what": checks,
    "clear name": their_conditions,
    "condition name": conditions,
    "condition affects": lambda work, them: bare(work.live.rulings.effects),
    "end winner": sides,
    "questions kind": lambda work, them: (
        bare(["all"]) | {key: each.text for key, each in work.live.questions.items()}
    ),
    "set figure": figures,
    "side side": sides,
}


def every_form(menu: Menu) -> list[Form]:
    """For the GM to search, or to force. A form's lists come with its preview."""
    forms = []
    for action in actions(menu.live).values():
        slots = menu.shown(action)
        forms.append(form_of(action, {slot: [] for slot in slots}))
        for slot, field in zip(slots, forms[-1]["fields"], strict=True):
            field["has_picker"] = has_picker(action, slot)
    return forms


def has_picker(action: Action, slot: Slot) -> bool:
    return slot.kind in (Kind.WORD, Kind.PHRASE, Kind.TEXT) and (
        f"{action.name} {slot.name}" in PICKERS or bool(slot.values)
    )


def with_pickers(menu: Menu, action: Action, them: list[Combatant]) -> Form:
    notes = {slot: notes_for(menu, action, slot, them) for slot in menu.shown(action)}
    form = form_of(action, {slot: list(each) for slot, each in notes.items()})
    for field, (slot, each) in zip(form["fields"], notes.items(), strict=True):
        field["notes"], field["has_picker"] = list(each.values()), has_picker(action, slot)
    return form


def notes_for(menu: Menu, action: Action, slot: Slot, them: list[Combatant]) -> Notes:
    sight = menu.sight
    if isinstance(action, Verb):
        picker = PICKERS.get(f"{action.name} {slot.name}")
        return picker(sight.work, them) if picker else bare(menu.choices(action, slot))
    if not (choices := menu.choices(action, slot)):
        return {}
    if slot.explain:
        notes = {each: slot.explain(sight.fight, sight.twin(menu.actor), each) for each in choices}
    else:
        notes = lines_of(sheet_of(sight, menu.actor)) if slot.name in ON_A_SHEET else {}
    if slot.kind is Kind.PHRASE:  # It is something that the GM has prepared, and may name anyone.
        notes = {key: note for key, note in notes.items() if not sight.words.given_away_by(note)}
    return {each: notes.get(each, "") for each in choices}
