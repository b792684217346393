"""A fight as plain data, and back. The names here are the save format."""

from dataclasses import asdict, dataclass, field
from typing import Any

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.conditions import Condition
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.fight import Fight
from fracas.core.dice.source import Source
from fracas.core.events.reporter import Reporter
from fracas.core.live.codec import lay_over, pick
from fracas.core.live.play import Data
from fracas.table.state.fight_setup import Ground

AnyFight = Fight[Any, Any]

ENTRANT = (
    "name",
    "kind",
    "side",
    "player",
    "full_health",
    "surprised",
    "tactics",
    "targets",
    "flees_at",
    "finishes_downed",
)
PLIGHT = ("health", "state", "at")
COMBATANT = (
    "initiative",
    "waiting",
    "times",
    "heading",
    "last_attacked",
    "damage_dealt",
    "damage_taken",
)
CONDITION = ("name", "affects", "amount", "clock", "left", "ends_at_start", "first_round")
FIGHT = ("turn", "round", "round_ended", "attacks", "over", "winner", "escaped")


@dataclass
class Seat:
    """How the table treats one combatant."""

    sheet: str
    first_sheet: str  # What another of its kind gets, whatever is edited on this one.
    real_dice: bool = False
    computer: bool = False
    policies: dict[str, str] = field(default_factory=dict)
    has_initiative: bool = False
    absent: bool = False
    hidden: bool = False
    disguise: str = ""
    open: bool = False
    book_dice: bool = False


def record_of(entrant: Entrant, sheet: str, book_dice: bool) -> Data:
    """A combatant that has yet to do anything."""
    seat = Seat(sheet, sheet, absent=entrant.absent)
    seat.real_dice = seat.book_dice = book_dice
    conditions = [{"name": name} for name in entrant.conditions]
    record = {**pick(entrant, ENTRANT + PLIGHT), "conditions": conditions, "seat": asdict(seat)}
    return record | {"state": GONE} if entrant.absent else record


def opening_state(ground: Ground, encounter: Encounter) -> Data:
    keys: dict[int, str] = {}  # Those of a `count` share one sheet.
    for each in encounter.everyone:
        if id(each.sheet) not in keys:
            keys[id(each.sheet)] = ground.keep_sheet(each.sheet, each.written)
    book_dice = ground.live.book_dice is not None and ground.live.book_dice.are_usual(ground.house)
    records = [record_of(each, keys[id(each.sheet)], book_dice) for each in encounter.everyone]
    return {"combatants": records, "order": list(range(len(records))), "acting": 0}


def snapshot(ground: Ground, fight: AnyFight, seats: list[Seat]) -> Data:
    return {
        **pick(fight, FIGHT),
        "order": [each.index for each in fight.order],
        "acting": fight.acting.index,
        "game": ground.live.save_fight(fight),
        "combatants": [
            {
                **pick(each.entrant, ENTRANT),
                **pick(each, PLIGHT + COMBATANT),
                "conditions": [pick(condition, CONDITION) for condition in each.conditions],
                "game": ground.live.save_combatant(each),
                "seat": vars(seat) | {"policies": dict(seat.policies)},  # `asdict` is slow.
            }
            for each, seat in zip(fight.combatants, seats, strict=True)
        ],
    }


def seats_in(state: Data) -> list[Seat]:
    seats = [Seat(**record["seat"]) for record in state["combatants"]]
    for seat in seats:
        seat.policies = dict(seat.policies)
    return seats


class Copier:
    """Makes any number of fights that all stand as one state does."""

    def __init__(self, ground: Ground, state: Data, max_rounds: int) -> None:
        self.ground = ground
        self.state = state
        self.encounter = ground.encounter(list(map(self.entrant, state["combatants"])), max_rounds)

    def entrant(self, record: Data) -> Entrant:
        sheet, written = self.ground.sheet(record["seat"]["sheet"])
        keys: Data = {name: record[name] for name in ENTRANT + PLIGHT} | {"at": tuple(record["at"])}
        seat = record["seat"]
        keys["alias"] = f"{record['name']}, unseen" if seat["hidden"] else seat["disguise"]
        return Entrant(**keys, sheet=sheet, written=written, conditions=[], absent=False)

    def fight(self, source: Source, report: Reporter) -> AnyFight:
        state, live = self.state, self.ground.live
        fight: AnyFight = self.ground.engine.referee.set_up(self.encounter, source, report)
        everyone: list[Combatant] = fight.combatants
        for combatant, record in zip(everyone, state["combatants"], strict=True):
            lay_over(combatant, record, COMBATANT)
            for saved in record.get("conditions", ()):
                combatant.conditions.append(Condition(saved["name"]))
                lay_over(combatant.conditions[-1], saved, CONDITION)
            if "game" in record:
                live.load_combatant(combatant, record["game"])
        lay_over(fight, state, FIGHT)
        live.load_fight(fight, state.get("game", {}))
        fight.order = [everyone[index] for index in state["order"]]
        fight.acting = everyone[state["acting"]]
        return fight
