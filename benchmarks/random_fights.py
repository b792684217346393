"""Fights made at random from the bundled heroes and bestiaries, in which either side might win."""

import random
from functools import cache

import fracas
from fracas.files.io.finding import examples

HEROES = {
    "novus": ["novus-heroes", "novus-party"],
    "toad": ["toad-heroes"],
    "pow": ["pow-heroes"],
}
MOST_FOES = 8
EASY, HOPELESS = 0.8, 0.25  # The party's chance.
OWN_WAYS = {"tactics": "smart", "targets": "best"}  # In place of any that a sheet comes with.
WALL = [[10, y] for y in range(12) if y not in (5, 6)]
GROUNDS = [{}, {"grid": {"size": [20, 12]}}, {"grid": {"size": [20, 12], "walls": WALL}}]
DISTANCE = {"novus": 60, "toad": 12}


@cache
def sheets_in(*files: str) -> list[dict]:
    entrants = [(file, each) for file in files for each in fracas.load(file).everyone]
    return [{"kind": each.name, "from": file, **OWN_WAYS} for file, each in entrants]


def group_fights(game: str) -> list[str]:
    """The bundled examples that have more than two combatants, on two sides."""
    loaded = {name: fracas.load(name) for name in examples() if name.startswith(game)}
    return [name for name, e in loaded.items() if len(e.sides) == 2 and len(e.combatants) > 2]


def fight_of(game: str, ground: dict, **sides: list[dict]) -> dict:
    combatants = []
    for columns, (side, sheets) in zip(((5, 2), (14, 17)), sides.items(), strict=True):
        for place, sheet in enumerate(sheets):
            name = f"{sheet['kind']} {side[0].upper()}{'abcdefgh'[place]}"
            at = {"at": [columns[place // 4], (4, 7, 1, 10)[place % 4]]} if "grid" in ground else {}
            combatants.append({**sheet, "name": name, "side": side, **at})
    return {"game": game, **ground, "combatants": combatants}


def party_and_ground(game: str, dice: random.Random) -> tuple[list[dict], dict]:
    party = dice.sample(sheets_in(*HEROES[game]), dice.randint(3, 4))
    grounds = [{}] if game == "pow" else [*GROUNDS, {"distance": DISTANCE[game]}]
    return party, dice.choice(grounds)


def random_fight(game: str, seed: int) -> dict:
    """Foes of up to three kinds are added until it is no longer easy."""
    dice = random.Random(f"{game} {seed}")
    while True:
        party, ground = party_and_ground(game, dice)
        party = [each | {"player": True} for each in party]
        kinds, foes = dice.sample(sheets_in(f"{game}-bestiary"), 3), []
        while len(foes) < MOST_FOES:
            foes.append(dice.choice(kinds))
            fight = fight_of(game, ground, party=party, foes=foes)
            chance = fracas.simulate(fight, 60, seed=seed, jobs=1).chance()
            if chance < EASY:
                break
        if HOPELESS < chance < EASY and len(foes) > 1:
            return fight


def mirror_fight(game: str, seed: int) -> dict:
    """Some heroes against their doubles. None is a player character, so the sides are alike."""
    party, ground = party_and_ground(game, random.Random(f"{game} mirror {seed}"))
    return fight_of(game, ground, first=party, second=party)
