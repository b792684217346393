"""ToAd as a whole, on its examples."""

import tomllib

import pytest

import fracas
from fracas.files.io.finding import examples


def example(name, grid=True):
    data = tomllib.loads(examples()[name].read_text(encoding="utf-8"))
    if not grid:
        del data["grid"]
        for each in data["combatants"]:
            del each["at"]
    return data


@pytest.mark.one_build
@pytest.mark.parametrize(("vit", "chance"), [(36, 0.32240), (20, 0.69174), (12, 0.87217)])
def test_the_duel_comes_out_as_it_was_worked_out(vit, chance):
    duel = example("toad-duel")
    duel["combatants"][1]["vit"] = vit
    result = fracas.simulate(duel, 40_000, seed=1, jobs=1)
    assert result.chance() == pytest.approx(chance, abs=0.01)  # Over four standard errors.
    assert vit != 36 or result.mean_rounds == pytest.approx(7.1832, abs=0.06)


@pytest.mark.parametrize("grid", [True, False])
def test_the_crypt_runs_with_its_grid_and_without(grid):
    result = fracas.simulate(example("toad-crypt", grid), 100, seed=1, jobs=1)
    assert min(result.wins.values()) > 0
    assert max(result.rounds) < 60


@pytest.mark.one_build
@pytest.mark.parametrize("grid", [True, False])
def test_smart_beats_brute_with_the_crypts_party_on_both_sides(grid):
    crypt, wins = example("toad-crypt", grid), 0
    for order in ("smart", "brute"), ("brute", "smart"):
        sides = [
            {
                **each,
                "name": f"{each['name']} {name}",
                "side": name,
                "tactics": name,
                "player": False,
            }
            | ({"at": [15 - each["at"][0], each["at"][1]]} if grid and place else {})
            for place, name in enumerate(order)
            for each in crypt["combatants"][:3]
        ]
        wins += fracas.simulate(crypt | {"combatants": sides}, 500, seed=1, jobs=1).wins["smart"]
    assert wins >= 600


@pytest.mark.one_build
def test_the_examples_between_them_show_every_action():
    names = ["toad-crypt", "toad-camp", "toad-weir", "toad-causeway"]
    told = "".join(str(fracas.fight(name, seed=1, index=n)) for name in names for n in range(30))
    shown = """attacks; times.; charges; wrestles; keeps hold; breaks free; casts; begins to cast;
        goes off; abandons; loses the spell; toll; parries; retaliates; Parting Shot; absorbs;
        is running; is sprinting; Exertion; Concentration; tries to get up; shakes; draws;
        sheathed; surprised; flanked; sneak attack; asleep; fighting blind; medium range;
        Magic Resistance; Gray scroll is destroyed; Fumble 1; Fumble 2; Fumble 3; Critical 1;
        Critical 2; Critical 3; is restored; Fire flask"""
    assert [each for each in map(str.strip, shown.split(";")) if each not in told] == []


@pytest.mark.parametrize(
    "line",
    [
        "simulate toad-duel -n 10",
        "fight toad-duel",
        "odds toad-duel Hild Troll",
        "sheet toad-duel Hild",
        "rules toad",
    ],
)
def test_each_report_ends_by_saying_that_the_dice_rule_is_ours(command, line):
    notice = command(*line.split())[1].splitlines()[-1]
    assert notice.startswith("We didn't have")
    assert notice.endswith("are house rules.")
    assert "house rules" not in command(*["odds", "novus-duel", "Orc", "Ogre"])[1]
