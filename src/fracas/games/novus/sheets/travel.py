"""Mounts, carts, boats and fares."""

import math
from collections.abc import Sequence

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Problem
from fracas.core.text.names import look_up, spell
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted, listed, number
from fracas.games.novus.sheets.equipment import (
    ANIMAL_NAMES,
    ANIMALS,
    FARES,
    VEHICLE_NAMES,
    VEHICLES,
    Animal,
    Vehicle,
)
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import Sheet

ONE_HAULS = 2
PAIR_HAULS = 4
MOST_MILES = 1_000_000


def capacity(team: Sequence[Animal], vehicle: Vehicle | None, house: House) -> int:
    """In pounds, riders included."""
    carried = sum(animal.carries for animal in team)
    if vehicle is None:
        return carried
    if not min(1, vehicle.animals) <= len(team) <= vehicle.animals:
        takes = ("no animals", "one animal", "one animal or two")[vehicle.animals]
        raise InputError(f"a {vehicle.name} takes {takes}, and {len(team)} were named.")
    if not team:
        return vehicle.holds
    if len(team) == 1:
        return min(vehicle.holds, ONE_HAULS * carried)
    if team[0] == team[1]:
        return min(vehicle.holds, PAIR_HAULS * team[0].carries)
    return min(vehicle.holds, house.unlike_pair * carried)


def coins(house: House) -> dict[str, int]:
    """What each is worth in cp, the largest first."""
    sp = house.bp_per_sp * house.cp_per_bp
    return {"gp": house.sp_per_gp * sp, "sp": sp, "bp": house.cp_per_bp, "cp": 1}


def in_coins(cp: int, house: House) -> str:
    purse = []
    for coin, worth in coins(house).items():
        count, cp = divmod(cp, worth)
        if count:
            purse.append(f"{count:,} {coin}")
    return " ".join(purse) or "nothing"


def passage(vessel: str, miles: float, house: House) -> int:
    """One passenger's fare, in cp."""
    if not 0 <= miles <= MOST_MILES:
        fix = f"Give a distance from 0 to {MOST_MILES:,}."
        raise InputError(Problem(f"{{}} is {miles}.", fix, option="miles"))
    boarding, mile = (count * coins(house)[coin] for count, coin in FARES[vessel].values())
    return int(boarding + mile * math.ceil(miles))


def laden_weight(sheet: Sheet, house: House) -> float:
    return round(
        (house.body_weight if sheet.weight is None else sheet.weight) + sheet.gear_weight, 6
    )


def carry(house: House, animals: Sequence[str] | None, vehicle: str | None) -> Page:
    if not animals and not vehicle:
        known = f"The animals are {listed([animal.name for animal in ANIMALS])}."
        raise InputError(Problem("name an animal or a {}.", known, option="vehicle"))
    team = [look_up(name, ANIMAL_NAMES, "animal") for name in animals or ()]
    pulled = look_up(vehicle, VEHICLE_NAMES, "vehicle") if vehicle else None
    pounds = capacity(team, pulled, house)
    names, vehicle = [animal.name for animal in team], pulled.name if pulled else None
    title = listed([*names, vehicle] if vehicle else names)
    data = {"animals": names, "vehicle": vehicle, "capacity_lb": pounds}
    return Page(title, [f"{pounds:,} lb, riders included."], data)


def fare(house: House, vessel: str, miles: float) -> Page:
    vessel = spell(vessel, FARES, "vessel")
    cp = passage(vessel, miles, house)
    return Page(
        f"By {vessel}, {counted(math.ceil(miles), 'mile')}",
        [f"{in_coins(cp, house)} for each passenger ({cp:,} cp in all, by the house's coinage)."],
        {"vessel": vessel, "miles": miles, "cp": cp},
    )


def party(encounter: Encounter, miles: float | None) -> Page:
    """For the player characters, or for everyone if there are none."""
    house = encounter.house
    assert isinstance(house, House)
    members = [each for each in encounter.combatants if each.player] or encounter.combatants
    sheets = {each.name: each.sheet for each in members if isinstance(each.sheet, Sheet)}
    weights = {name: laden_weight(sheet, house) for name, sheet in sheets.items()}
    mounts = {
        name: [animal.name for animal in ANIMALS if animal.carries >= weight]
        for name, weight in weights.items()
    }
    total = round(sum(weights.values()), 6)
    rigs = rigs_for(total, house)
    fares = {vessel: fares_for(vessel, len(members), miles, house) for vessel in FARES}
    assumed = [name for name, sheet in sheets.items() if sheet.weight is None]

    blocks: list[TextTable | str] = [
        TextTable(
            ("Who", "With gear, lb", "Mounts that would carry them"),
            [(name, number(weights[name]), ", ".join(mounts[name]) or "none") for name in sheets],
            figures=(1,),
        ),
        TextTable(
            ("Vehicle", "Drawn by"),
            [(name, ", ".join(teams) or "oar or sail") for name, teams in rigs.items()],
            title=f"All together, {number(total)} lb",
        )
        if rigs
        else f"No one vehicle or boat holds all {number(total)} lb.",
        TextTable(
            ("Vessel", "To board", "Each mile", *([f"{number(miles)} miles"] if miles else [])),
            [
                (name, *(in_coins(cp, house) for cp in each.values()))
                for name, each in fares.items()
            ],
            title=f"Fares for {counted(len(members), 'passenger')}",
        ),
    ]
    if assumed:
        blocks.append(
            f"No `weight` is given for {listed(assumed)}, so each is taken to weigh "
            f"{house.body_weight} lb (a house figure)."
        )
    data = {
        "members": [
            {
                "name": name,
                "weight_lb": weights[name],
                "weight_assumed": name in assumed,
                "mounts": mounts[name],
            }
            for name in sheets
        ],
        "total_lb": total,
        "vehicles": [{"name": name, "teams": teams} for name, teams in rigs.items()],
        "fares": fares,
    }
    return Page(f"{encounter.name}: travel", blocks, data)


def rigs_for(pounds: float, house: House) -> dict[str, list[str]]:
    """Each vehicle that would take the weight, with the animals or matched pairs to draw it."""
    rigs = {}
    for vehicle in VEHICLES:
        if vehicle.holds < pounds:
            continue
        teams = []
        for animal in ANIMALS:
            for count in range(1, vehicle.animals + 1):
                if capacity([animal] * count, vehicle, house) >= pounds:
                    teams.append(f"{count} × {animal.name}")
                    break
        if teams or not vehicle.animals:
            rigs[vehicle.name] = teams
    return rigs


def fares_for(vessel: str, passengers: int, miles: float | None, house: House) -> dict[str, int]:
    boarding = passage(vessel, 0, house)
    each = {"boarding_cp": boarding, "mile_cp": passage(vessel, 1, house) - boarding}
    if miles:
        each["cp"] = passage(vessel, miles, house)
    return {key: cp * passengers for key, cp in each.items()}
