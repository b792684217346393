import pytest

import fracas
from fracas.games.toad.sheets import forms
from tests.games.toad.kit import BOLT, GUARD, SWORD, encounter, foe, hero, sheet


@pytest.mark.parametrize(
    ("name", "defenses", "attack"),
    [("Hild", (8, 4, 4, 4), (22, 8, 4)), ("Troll", (6, 5, 5, 1), (19, 9, 2))],
)
def test_the_duels_sheets_with_load_kept_out_of_the_scores(name, defenses, attack):
    found = fracas.sheet("toad-duel", name)
    assert found["defenses"] == dict(
        zip(("total", "surprise", "prone", "grab"), defenses, strict=True)
    )
    assert tuple(found["attacks"][0][key] for key in ("hit", "wear", "tear")) == attack


@pytest.mark.parametrize(
    ("defense", "scores"),
    [
        (GUARD, [15, 6, 4, 11]),
        (GUARD | {"magic": 2}, [17, 8, 6, 11]),
        ({"total": 9, "surprise": 7, "prone": 1, "grab": 3}, [9, 7, 1, 3]),
        (GUARD | {"grab": 0}, [15, 6, 4, 0]),
        (GUARD | {"total": 15}, [15, 6, 4, 11]),
        ({"total": 8}, [8, 8, 8, 8]),
        (8, [8, 8, 8, 8]),
        ({"total": 8, "grab": 2}, [8, 8, 8, 2]),
        ({"total": 8, "shield": 2}, [8, 8 - 2, 8 - 2, 8]),
        ({"total": 8, "armor": 3}, [8, 8, 3, 8 - 3]),
    ],
)
def test_the_four_defenses_come_from_parts_or_are_stated(defense, scores):
    assert list(sheet(defense=defense)["defenses"].values()) == scores


@pytest.mark.parametrize(
    ("kind", "tear"), [("subdual", 0), ("blunt", 2), ("sharp", 5), ("burning", 8)]
)
def test_the_type_sets_the_tear_rounding_down(kind, tear):
    assert sheet(attacks=[SWORD | {"damage": 11, "type": kind}])["attacks"][0]["tear"] == tear


def test_a_house_figure_changes_the_tally():
    found = sheet(
        {"sharp_tear": 100, "usual_speed": 7}, attacks=[SWORD | {"damage": 9, "type": "sharp"}]
    )
    assert (found["attacks"][0]["tear"], found["speed"]) == (9, 7)


def test_scores_left_off_have_their_defaults():
    found = sheet()
    fifteens = ["reflex", "muscle", "durability", "intuition", "knowledge", "charisma"]
    others = {"speed": 10, "general_attack": 10, "spm": 5, "exertion": 0, "load": 0}
    assert found | dict.fromkeys(fifteens, 15) | others == found


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"attacks": [SWORD | {"damage": "8^"}]}, 'attacks "Sword", damage: "8\\^" has no tear'),
        ({"spells": [BOLT | {"toll": None}]}, 'spells "Bolt": it has no `toll`'),
        ({"spells": [BOLT | {"score": None}]}, '"Bolt" has no `score`'),
        ({"spells": [BOLT | {"condition": "aslep"}]}, 'Did you mean "asleep"'),
        ({"attacks": [SWORD | {"type": "sharpe"}]}, 'Did you mean "sharp"'),
        ({"attacks": [SWORD | {"blast": {"strength": 9}}]}, "Give it a `range`"),
        ({"attacks": [SWORD, SWORD]}, 'two things called "Sword"'),
        ({"spells": [BOLT | {"condition": "held", "affects": "turn"}]}, "has a rule of its own"),
        ({"vit": None}, "`vit` is missing"),
        ({"hp": 5}, 'Did you mean "vit"'),
        ({"current_fort": 51}, "more than the full 50"),
        ({"gets_up_with": "Tumbling"}, "no skill is called"),
        ({"at": [2, 2]}, r"is on \[2, 2\] already"),
        ({"at": [1, 1]}, "inside a wall"),
        ({"at": [5, 0]}, "off the map"),
    ],
)
def test_bad_input_names_the_combatant_and_the_cause(keys, message):
    with pytest.raises(fracas.InputError, match=f'combatant "Hero".*{message}'):
        encounter(
            foe(at=[2, 2]), hero(**{"at": [0, 0]} | keys), grid={"size": [5, 5], "walls": [[1, 1]]}
        )


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"wounds": None}, "taken to be 50"),
        ({"attacks": [SWORD | {"type": "blunt"}]}, "keeps its tear of 4, though blunt gives 2"),
    ],
)
def test_what_is_likely_a_slip_brings_a_warning(keys, warning):
    (found,) = encounter(hero(**keys)).warnings
    assert warning in found


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"load": 40}, "no `max_lift`"),
        ({"defense": {"prone": 3}}, "Total Defense would be 0"),
        ({"attacks": [SWORD | {"damage": 8}]}, "has no tear"),
        ({"spells": [BOLT | {"damage": 8}]}, "has no tear"),
    ],
)
def test_half_of_a_figure_is_refused(keys, cause):
    with pytest.raises(fracas.InputError, match=cause):
        encounter(hero(**keys))


def test_from_brings_neither_its_harm_nor_how_it_starts():
    hurt = hero(current_fort=3, armor_damage=1, defense=GUARD, asleep=True)
    copy = encounter(hurt, {"name": "Twin", "kind": "Hero"}).find("Twin")
    assert (copy.sheet.current_fort, copy.sheet.armor_damage, copy.conditions) == (50, 0, [])


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def test_the_bestiary_and_the_ready_characters_use_every_key_of_the_sheet():
    creatures, heroes = (fracas.load(f"toad-{n}").combatants for n in ("bestiary", "heroes"))
    every = [each for each in vars(forms).values() if hasattr(each, "known_keys")]
    wanted = {key for form in every for key in form.known_keys()} - {*forms.SheetForm.harm_keys}
    wanted -= {"used", "summons", "count"}  # These are for a particular fight.
    wanted -= {"unplayed"}
    assert (len(creatures), len(heroes)) == (17, 4)
    assert wanted - keys_in([each.written for each in creatures + heroes]) == set()
