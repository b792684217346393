import pytest

import fracas
from fracas.games.toad.rules.casting import learn
from tests.games.toad.kit import BLAST, BOLT, GUARD, MISS, Scene, foe, hero

STORED = {key: value for key, value in BOLT.items() if key != "score"}


def duel(spell=None, theirs=None, **mine):
    return Scene(hero(spells=[BOLT | (spell or {})], **mine), foe(**theirs or {}))


@pytest.mark.parametrize(
    ("mental", "resistance", "least"), [(False, 0, 16), (False, 3, 19), (True, 0, 1), (True, 3, 4)]
)
def test_a_hostile_spell_meets_total_defense_if_physical_and_magic_resistance(
    mental, resistance, least
):
    for face in filter(None, [least - 1, least]):
        scene = duel({"mental": mental}, {"defense": GUARD, "magic_resistance": resistance})
        scene.cast(face)
        lost = 50 - scene.foe.fort if mental else 100 - scene.foe.health
        assert lost == (6 if face == least else 0)


def test_a_physical_spell_catches_a_sleeper_at_prone_defense():
    scene = duel(theirs={"defense": GUARD, "asleep": True})
    scene.cast(5)
    assert (scene.defense("Met"), scene.foe.health) == (4, 94)


@pytest.mark.parametrize(
    ("keys", "options", "score"),
    [
        ({"defense": GUARD}, {}, 20),
        ({"defense": GUARD, "casting_penalty": 3}, {}, 17),
        ({"magic_resistance": 4}, {}, 16),
        ({"concentration": 5}, {"effort": True}, 25),
        ({"load": 30, "max_lift": 100}, {}, 18),
        ({"focus": [{"name": "Wand", "bonus": 2}, {"name": "Orb", "bonus": 3}]}, {}, 20),
        (
            {"focus": [{"name": "Wand", "bonus": 2}, {"name": "Orb", "bonus": 3}]},
            {"focus": "wand"},
            22,
        ),
    ],
)
def test_what_goes_into_a_casting_check(keys, options, score):
    scene = duel(**keys)
    scene.cast(MISS, **options)
    assert scene.score("Checked") == score


@pytest.mark.parametrize("face", [5, 20, MISS, 30])
@pytest.mark.parametrize(
    ("physical", "left"), [(False, (100, 40, 48, 19)), (True, (98, 39, 50, 20))]
)
def test_the_toll_is_taken_whole_whatever_is_rolled(face, physical, left):
    scene = duel({"toll_physical": physical}, defense=GUARD, magic_resistance=0)
    scene.cast(face)
    me = scene.hero
    assert ((me.health, me.wounds, me.fort, me.mental_wounds), scene.events("Mishap")) == (left, [])


def test_a_toll_can_leave_the_caster_unconscious():
    scene = duel(current_fort=1)
    scene.cast(5)
    assert (scene.foe.health, scene.hero.state) == (94, "down")


def test_a_friendly_spell_meets_no_defense_or_resistance():
    mend = {"name": "Mend", "score": 20, "toll": 1, "healing": "9^2"}
    friend = hero("Friend", health=50, current_wounds=30, defense=GUARD, magic_resistance=9)
    scene = Scene(hero(spells=[mend]), friend, foe())
    scene.cast(1, target=scene["Friend"])
    assert (scene["Friend"].health, scene["Friend"].wounds) == (59, 32)


def test_a_spell_that_harms_and_heals_heals_its_caster():
    scene = duel({"healing": 4}, health=50)
    scene.cast(5)
    assert (scene.hero.health, scene.foe.health) == (54, 94)


def test_a_condition_lasts_for_its_rounds():
    scene = duel({"condition": "slowed", "affects": "actions", "modifier": -5, "rounds": 2})
    scene.cast(5)
    for score in 15, 15, 20:
        scene.next()
        scene.attack(MISS)
        assert scene.score() == score
        scene.next()


def test_magic_resistance_is_no_help_against_ones_own_blast():
    keys = {"magic_resistance": 10, "defense": {"dodge": 12}}
    scene = duel({"blast": BLAST}, {"at": [1, 0], **keys}, at=[0, 0], **keys)
    scene.cast(5)
    assert (scene.hero.health, scene.foe.health) == (94, 100)


def test_a_spell_at_one_target_can_be_retaliated_against_but_not_parried():
    scene = duel()
    scene.cast(1, 9, 5, 5, answers={"response": "retaliate"})
    assert scene.chooser.offered["response"][0] == ["none", "retaliate"]
    assert (scene.hero.health, scene.foe.health) == (92, 94)  # Instantaneous, so no distraction.


@pytest.mark.parametrize(
    ("item", "keys", "score"),
    [
        ({"score": 12}, {"magic_resistance": 3}, 12),
        ({}, {"current_fort": 24}, 24),
        ({}, {"current_fort": 9}, 15),
        ({}, {"fort": 9, "intuition": 21}, 21),
        ({}, {"fort": 9, "knowledge": 22}, 22),
        ({}, {"fort": 9, "charisma": 23}, 23),
        ({}, {"fort": 9, "schools": {"Fire": 26}, "skills": {"Cooking": 28}}, 26),
    ],
)
def test_an_item_uses_its_own_score_or_else_its_users_best(item, keys, score):
    scene = Scene(hero(items=[{"name": "Ring", "spells": [STORED], **item}], **keys), foe())
    for _ in range(2):
        scene.cast(MISS, spell="Bolt (Ring)")
        scene.next(2)
    assert scene.score("Checked", place=0) == score


def test_a_scroll_is_destroyed_by_use_unless_it_is_lasting():
    scrolls = [
        {"name": "Slate", "score": 20, "lasting": True, "spells": [STORED]},
        {"name": "Paper", "score": 20, "spells": [STORED]},
    ]
    scene = Scene(hero(scrolls=scrolls), foe())
    for name in "Slate", "Slate", "Paper":
        scene.cast(5, spell=f"Bolt ({name})")
        scene.next(2)
    with pytest.raises(fracas.IllegalAction, match="Paper has been destroyed"):
        scene.cast(spell="Bolt (Paper)")


def test_a_spell_in_a_book_has_to_be_learned():
    scene = Scene(hero(spell_books=[{"name": "Tome", "spells": [BOLT]}]), foe())
    with pytest.raises(fracas.IllegalAction, match="hasn't learned Bolt"):
        scene.cast()
    scene.do(learn, scene.hero.spell("Bolt"))
    scene.cast(5)
    assert scene.foe.health == 94


def test_a_mental_spell_from_hiding_catches_its_target_by_surprise():
    scene = duel({"mental": True}, hidden=True)
    scene.cast(5, 5, MISS, MISS, answers={"response": "retaliate"})
    assert scene.last("SpeedRolled").total == 5 + 10 - 10
