"""What there is to choose from, in plain words and with the likeliest first."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fracas.analysis import value_text
from fracas.core.combat.encounter import Entrant
from fracas.core.errors import InputError
from fracas.files import game_of, load_document
from fracas.files.io.finding import examples, is_roster
from fracas.files.io.plain_data import value_at
from fracas.files.schema.fields import label_of
from fracas.files.schema.longhand import shortened
from fracas.files.vary.day_keys import DayKeys
from fracas.files.vary.keys import Keys, Slot
from fracas.files.vary.numeric_key import current_value, number_in
from fracas.web.builder.draft import FrozenDraft
from fracas.web.builder.widgets import menu, offer
from fracas.web.home.listing import rosters_for

THE_FIGHT = ""  # Among the subjects.
EVERY_FIGHT = -1  # Among their places.
TACTICS = ("tactics",)
SCENARIO = ("arrives", "regenerates", "goals", "distance")  # One who writes these will tune them.


@dataclass(frozen=True)
class Figure:
    key: str  # As `--vary` takes it.
    label: str
    place: Slot
    now: Any
    is_same_for_all: bool  # Of a side or a kind.

    @property
    def can_be_balanced(self) -> bool:
        return self.is_same_for_all and number_in(self.place, self.now) is not None

    @property
    def choices(self) -> dict[str, Any]:
        """By their labels, with the present one first. There are none for a number."""
        field = self.place.field
        item = field.item or field
        names = (item[item.shorthand] if item.shorthand else item).choices
        values: list[Any] = [True, False] if field.kind == "bool" else [*names]
        if field.kind == "list" and self.now:
            present = [e.get("name", e) if isinstance(e, dict) else e for e in self.now]
            values = [present if len(present) > 1 else present[0], *present, *values, None]
        elif values:
            can_be_unset = field.default is None and self.place.route != TACTICS
            values = [self.now] * (self.now is not None) + values
            if can_be_unset or field.kind == "list":
                values = [*values, None] if self.now else [None, *values]
        choices: dict[str, Any] = {}
        for value in values:
            choices.setdefault(value_text(value), value)
        return choices


def subjects(keys: Keys, party_first: bool) -> dict[str, str]:
    """A side or a kind is listed only if that is more than one entry."""
    encounter = keys.encounter
    ours = {keys.recipe.sources[e.name].name: e.side == encounter.party for e in encounter.everyone}
    labels = {name: name for name in sorted(ours, key=lambda name: ours[name] != party_first)}
    for name, entries in keys.subjects.items():
        if len(entries) > 1:
            labels[name] = f"All of side {name}" if name in encounter.sides else f"Every {name}"
    return labels | {THE_FIGHT: "The fight and its rules"}


def figures(keys: Keys, subject: str) -> list[Figure]:
    """For a side or a kind, those that all of them have, as the first of them has it now.

    They have no one count, and seldom the same health, so each one's own lead.
    """
    entries = [None] if subject == THE_FIGHT else keys.subjects[subject]
    first, *others = ({place.name: place for place in keys.slots(entry)} for entry in entries)
    shared = set(first).intersection(*others) - ({"count"} if others else set())
    sources, written = keys.recipe.sources, keys.values(entries[0])
    entrant = next((e for e in keys.encounter.everyone if sources[e.name] is entries[0]), None)
    found = [
        figure(keys, subject, [place, *(each[place.name] for each in others)], entrant)
        for place in first.values()
        if place.name in shared and not place.is_alias
    ]
    likely = [] if entrant is None else likeliest(found, entrant)
    likely += [e for e in found if e.now and e.can_be_balanced and e.place.route[0] in SCENARIO]
    if others:
        likely += [each for entry in keys.subjects[subject] for each in leading(keys, entry.name)]
    rest = [each for each in found if each not in likely]
    return likely + sorted(rest, key=lambda each: value_at(written, each.place.route) is None)


def leading(keys: Keys, name: str) -> list[Figure]:
    """One entry's count and health, under its name. No one has more of a player character."""
    entry = keys.subjects[name][0]
    entrant = next(e for e in keys.encounter.everyone if keys.recipe.sources[e.name] is entry)
    if entrant.absent:
        return []
    plain = [e for e in keys.slots(entry) if len(e.route) == 1 and e.field.kind == "int"]
    plain = [each for each in plain if not (entrant.player and each.name == "count")]
    found = likeliest([figure(keys, name, [each], entrant) for each in plain], entrant)
    return [replace(each, label=f"{name}: {each.label}") for each in found]


def figure(keys: Keys, subject: str, places: list[Slot], entrant: Entrant | None) -> Figure:
    place, *others = places
    value = current_value(keys, place)
    is_same_for_all = all(current_value(keys, each) == value for each in others)
    top = keys.form(place.entry)[str(place.route[0])]
    labels = [top.label if top.key == place.steps[0] else place.steps[0]]
    labels += map(label_of, place.steps[1:])
    if place.field.key == place.steps[-1]:
        labels[-1] = place.field.label
    now = entrant.tactics if entrant and place.route == TACTICS else value
    key = f"{subject}.{place.name}" if subject else place.name
    return Figure(key, ": ".join(labels), place, shortened(place.field, now), is_same_for_all)


def likeliest(found: list[Figure], entrant: Entrant) -> list[Figure]:
    """The count, and full health. Each game has its own key for that, so it is known by value."""
    plain = {e.place.name: e for e in found if len(e.place.route) == 1 and e.can_be_balanced}
    count = plain.pop("count", None)
    health = [each for each in plain.values() if each.now == entrant.full_health][:1]
    if count is None:
        return health
    return [count, *health] if count.now != 1 else [*health, count]


def other_fights(draft: FrozenDraft) -> dict[str, str]:
    """The folder's and then the examples, by the names that the loader takes.

    A file of yours needs no party, since it gets the draft's. An example that has none is a
    bestiary.
    """
    folder = draft.folder
    fights, game = {}, game_of(draft.data, draft.path.name)
    names = (*folder.encounters(), *rosters_for(folder, game))
    yours = {name: name for name in names if folder.path / name != draft.path}
    bundled = {str(path): "example" for path in examples().values()}
    for name, source in (yours | bundled).items():
        with suppress(InputError), folder.confined():
            document = folder.read(name, game if is_roster(name) else None)
            if game_of(document.data, name) == game:
                encounter = load_document(document)
                has_foes = any(not each.player for each in encounter.combatants)
                if len(encounter.sides) > 1 or (has_foes and name in yours):
                    fights[name] = f"{encounter.name} ({source})"
    return fights


def aims(day: DayKeys) -> dict[str, str]:
    """By side. Only the party goes through a day."""
    first = day.fights[0]
    if len(day.fights) > 1:
        return {first.party: "The day is won"}
    return {side: f"Side {side} wins" for side in first.sides}


class KeyPicker:
    """With `to_balance`, it offers only what `balance` can vary, and enemies come first."""

    def __init__(self, *, to_balance: bool, on_pick: Callable[[], None] = lambda: None) -> None:
        self.to_balance = to_balance
        self.on_pick = on_pick
        self.day: DayKeys | None = None
        self.keys: Keys | None = None
        self.figures: dict[str, Figure] = {}
        self.where = menu("In which fight", {}).on_value_change(self.list_subjects)
        self.who = menu("Whose", {}, with_input=True).on_value_change(self.list_figures)
        self.which = menu("What to vary", {}, with_input=True).on_value_change(self.picked)
        for each in (self.who, self.which):
            each.on("focus", js_handler="(event) => event.target.select?.()")

    @property
    def figure(self) -> Figure | None:
        return self.figures.get(self.which.value)

    def key_of(self, figure: Figure) -> str:
        """With its fight's number, unless it is for the whole day."""
        assert self.day is not None
        assert self.keys is not None
        is_for_all = self.where.value == EVERY_FIGHT or self.day.travels(self.keys, figure.place)
        return figure.key if is_for_all else f"{self.where.value + 1}:{figure.key}"

    def show(self, day: DayKeys, labels: list[str]) -> None:
        """`labels` are those of the day's fights."""
        was_a_day, self.day = self.day is not None and len(self.day.fights) > 1, day
        places = dict(enumerate(labels)) if len(labels) > 1 else {}
        offer(self.where, places | {EVERY_FIGHT: "Every fight that has it"})
        if places and not was_a_day:
            self.where.value = 0
        self.where.set_visibility(bool(places))
        self.list_subjects()

    def list_subjects(self) -> None:
        if self.day is None or self.where.value is None:
            return
        self.keys = self.day.keys[max(0, self.where.value)]
        offer(self.who, subjects(self.keys, party_first=not self.to_balance))
        self.list_figures()

    def list_figures(self) -> None:
        if self.keys is None or self.who.value is None:
            return
        self.figures = {
            each.key.removeprefix(f"{self.who.value}."): each
            for each in figures(self.keys, self.who.value)
            if each.can_be_balanced or not self.to_balance
        }
        offer(self.which, {name: with_value(each) for name, each in self.figures.items()})
        self.picked()

    def picked(self) -> None:
        hint = self.figure.place.field.help if self.figure else ""
        self.which.props["hint"] = hint.replace("`", "") or None
        self.on_pick()


def with_value(figure: Figure) -> str:
    is_brief = isinstance(figure.now, int | float | str) and figure.can_be_balanced
    return f"{figure.label} (now {value_text(figure.now)})" if is_brief else figure.label
