"""A fight as plain data, and back. The names here are the save format."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import NotRequired, TypedDict, cast

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.conditions import TURN, Affliction, Condition
from fracas.core.combat.encounter import HERE, Encounter, Entrant
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.events.log import Log
from fracas.core.game.amendment import as_it_came
from fracas.core.live.saving import Data, lay_over, pick
from fracas.files.vary.travelling_party import amendments_in, own_part
from fracas.table.state.fight_setup import AnyFight, FightSetup


class EntrantState(TypedDict):
    name: str
    kind: str
    side: str
    player: bool
    full_health: int
    surprised: bool
    tactics: str
    targets: str
    flees_at: float
    finishes_downed: bool


class Part(TypedDict, total=False):
    """Its part in the scenario. An older save has none of these."""

    cue_name: str
    cue: str
    flees_without: str
    subdues: bool
    is_back: bool
    marks: list[str]
    stance: str
    charge: str


class HealthAndPlace(TypedDict):
    health: int
    state: str
    at: Sequence[int]


class Progress(TypedDict, total=False):
    """One who has yet to do anything has none of these."""

    has_fallen: bool
    initiative: int
    waiting: bool
    times: Sequence[int]
    heading: int
    last_attacked: int
    damage_dealt: int
    damage_taken: int
    arrives: int
    played_by: int
    spent: Sequence[str]
    resting: Sequence[str]
    refreshed: Sequence[str]
    switched_off: Sequence[str]
    was_bloodied: bool
    is_seared: bool
    has_swooped: bool
    met_hazard_in: Sequence[int]
    held_by: int
    hold_save: str
    hold_tn: int
    is_safe: bool
    has_surrendered: bool


class CombatantState(EntrantState, Part, HealthAndPlace, Progress):
    conditions: list[Data]
    afflictions: NotRequired[list[Data]]  # Those that it is to start with.
    seat: Data
    game: NotRequired[Data]


class FightState(TypedDict):
    """Once it has been played on, it has the names in `FIGHT` too."""

    combatants: list[CombatantState]
    order: list[int]
    acting: int
    open_doors: NotRequired[list[Sequence[int]]]
    fog: NotRequired[Data]
    game: NotRequired[Data]


ENTRANT = tuple(EntrantState.__annotations__)
PART = tuple(Part.__annotations__)
HEALTH_AND_PLACE = tuple(HealthAndPlace.__annotations__)
PROGRESS = tuple(Progress.__annotations__)
DURATION = ("clock", "left", "ends_at_start", "first_round", "turns")
CONDITION = ("name", "affects", "amount", "spare", *DURATION)
FIGHT = ("turn", "round", "round_ended", "attacks", "over", "winner", "escaped", "ended_by")


@dataclass
class Seat:
    """How the table treats one combatant."""

    sheet: str
    first_sheet: str  # What another of its kind gets, whatever is edited on this one.
    real_dice: bool = False
    computer: bool = False
    policies: dict[str, str] = field(default_factory=dict)
    has_initiative: bool = False  # Or needs none from the table, since a wave rolls as it arrives.
    absent: bool = False
    hidden: bool = False
    disguise: str = ""
    open: bool = False
    book_dice: bool = False
    first_side: str = ""  # If it has changed sides.
    joined_in: int = 0  # The round in which it came to a fight under way.
    sits_out: bool = False  # It came too late for a turn in that round.
    last_edit: Data = field(default_factory=dict)  # Harm that its new sheet had no room for.
    amended: Data | None = None  # `by` an `Amendment`, with the sheet `during` the fight.
    own_part: Data = field(default_factory=dict)  # Keys that a player character takes to any fight.
    first_conditions: list[str] = field(default_factory=list)  # Another of its kind gets these.
    missed_the_start: bool = False  # So it has yet to be brought in.


def newcomer_state(entrant: Entrant, sheet: str, book_dice: bool) -> CombatantState:
    seat = Seat(sheet, sheet, real_dice=book_dice, absent=entrant.absent, book_dice=book_dice)
    seat.hidden, seat.disguise = entrant.hidden, entrant.disguise
    seat.has_initiative = entrant.arrives != HERE and not entrant.absent
    seat.first_conditions = [each.name for each in entrant.afflictions]
    record = pick(entrant, (*ENTRANT, *PART, *HEALTH_AND_PLACE, "arrives"))
    record["afflictions"] = list(map(asdict, entrant.afflictions))
    record |= {"conditions": [{"name": name} for name in entrant.conditions], "seat": asdict(seat)}
    away = {"state": GONE, "arrives": HERE if entrant.absent else entrant.arrives}
    return cast("CombatantState", record | away if entrant.absent or entrant.arrives else record)


def opening_state(setup: FightSetup, encounter: Encounter) -> FightState:
    keys: dict[int, str] = {}  # Those of a `count` share one sheet.
    for each in encounter.everyone:
        if id(each.sheet) not in keys:
            keys[id(each.sheet)] = setup.keep_sheet(each.sheet, each.written)
    book_dice = setup.live.book_dice is not None and setup.live.book_dice.are_usual(encounter.house)
    records = [newcomer_state(each, keys[id(each.sheet)], book_dice) for each in encounter.everyone]
    players = {each.name for each in encounter.everyone if each.player and encounter.recipe}
    with suppress(InputError):  # A sheet that is only whole as amended stays so.
        amendments = amendments_in(encounter, players) if players else {}
        for each, record in zip(encounter.everyone, records, strict=True):
            if each.name in players:
                record["seat"]["own_part"] = own_part(encounter, each.name)
            if each.name in amendments:
                by = asdict(amendments[each.name])
                record["seat"]["amended"] = {"by": by, "during": as_it_came(each)}
    return {"combatants": records, "order": list(range(len(records))), "acting": 0}


def snapshot(setup: FightSetup, fight: AnyFight, seats: list[Seat]) -> FightState:
    board = fight.board
    state = pick(fight, FIGHT) | {
        "order": [each.index for each in fight.order],
        "acting": fight.acting.index,
        "open_doors": board.open_doors() if board else [],
        "game": setup.live.saving.save_fight(fight),
        "combatants": [
            {
                **pick(each.entrant, ENTRANT + PART),
                "afflictions": list(map(asdict, each.entrant.afflictions)),
                **pick(each, HEALTH_AND_PLACE + PROGRESS),
                "conditions": [pick(condition, CONDITION) for condition in each.conditions],
                "game": setup.live.saving.save_combatant(each),
                "seat": vars(seat) | {"policies": dict(seat.policies)},  # `asdict` is slow.
            }
            for each, seat in zip(fight.combatants, seats, strict=True)
        ],
    }
    return cast("FightState", state)


def seats_in(state: FightState) -> list[Seat]:
    seats = [Seat(**record["seat"]) for record in state["combatants"]]
    for seat in seats:
        seat.policies = dict(seat.policies)
    return seats


def fight_in(
    state: FightState, setup: FightSetup, source: Source, log: Log, max_rounds: int
) -> AnyFight:
    entrants = [entrant_in(record, setup) for record in state["combatants"]]
    encounter = replace(setup.encounter, everyone=entrants, max_rounds=max_rounds)
    fight: AnyFight = setup.engine.referee.set_up(encounter, source, log)
    for combatant, record in zip(fight.combatants, state["combatants"], strict=True):
        lay_over(combatant, record, PROGRESS)
        combatant.entrant.absent = record["seat"]["absent"]  # No goal is then about it.
        if "game" in record:
            setup.live.saving.load_combatant(combatant, record["game"])
        for saved in record["conditions"]:
            combatant.conditions.append(condition_in(saved, combatant, setup))
    lay_over(fight, state, FIGHT)
    find_models(encounter, state, setup)
    if fight.board is not None and "open_doors" in state:
        are_open = {(x, y) for x, y in state["open_doors"]}
        for door in are_open.symmetric_difference(fight.board.open_doors()):
            fight.board.set_door(door, is_open=door in are_open)
    fight.order = [fight.combatants[index] for index in state["order"]]
    fight.acting = fight.combatants[state["acting"]]
    setup.live.saving.load_fight(fight, state.get("game", {}))
    return fight


def find_models(encounter: Encounter, state: FightState, setup: FightSetup) -> None:
    """The summoned are as their kind was first written, whatever has befallen it since."""
    for name in {name for each in encounter.everyone for name in each.abilities.summons}:
        if (model := encounter.called(name)) is not None:
            seat = next(e["seat"] for e in state["combatants"] if e["name"] == model.name)
            encounter.found[name] = setup.whole(model, setup.sheet(seat["first_sheet"])[1])


def condition_in(saved: Data, bearer: Combatant, setup: FightSetup) -> Condition:
    condition = Condition(saved["name"])
    lay_over(condition, saved, CONDITION)
    takes_its_turn = condition.affects == TURN and condition.clock == bearer.index
    if "turns" not in saved and takes_its_turn and setup.live.saving.counted_late(bearer):
        condition.left -= 1
    return condition


def entrant_in(record: CombatantState, setup: FightSetup) -> Entrant:
    seat = record["seat"]
    sheet, written = setup.sheet(seat["sheet"])
    keys = {name: cast("Data", record)[name] for name in ENTRANT + HEALTH_AND_PLACE}
    keys |= {name: cast("Data", record)[name] for name in (*PART, "arrives") if name in record}
    keys["afflictions"] = [Affliction(**each) for each in record.get("afflictions", ())]
    keys["at"] = tuple(record["at"])
    keys["alias"] = f"{record['name']}, unseen" if seat["hidden"] else seat["disguise"]
    return Entrant(**keys, sheet=sheet, written=written, conditions=[], absent=False)
