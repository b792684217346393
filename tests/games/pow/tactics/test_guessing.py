from hypothesis import given
from hypothesis import strategies as st

from fracas.core.dice.generator import Generator
from fracas.games.pow.state.fighter import HIT, MISSED
from fracas.games.pow.tactics.guessing import guess_from, guess_hit_ranges
from tests.games.pow.kit import Scene, foe, hero


@given(st.dictionaries(st.integers(0, 99), st.booleans(), max_size=99), st.integers(0, 99))
def test_a_guess_fits_every_roll_that_is_known_and_can_be_hit(known, seed):
    guess = guess_from(known, Generator(seed))
    assert {roll: guess.holds(roll) for roll in known} == known
    assert guess.size() > 0


def guessed(judge):
    """Whose ranges it has to make up."""
    party = hero(hit_range="1-3"), hero("Seer", hit_range="1-3", knows_range=True)
    scene = Scene(*party, foe(hit_range="1-3"))
    guess_hit_ranges(scene.fight, scene[judge], Generator(1))
    return [each.name for each in scene.fight.combatants if each.hit_range.size() != 3]


def test_players_guess_all_but_a_range_that_its_owner_knows():
    assert guessed("Hero") == ["Hero", "Foe"]


def test_creatures_know_the_players_ranges():
    assert guessed("Foe") == ["Foe"]


def test_what_is_known_of_one_holds_for_its_namesakes():
    scene = Scene(hero(), foe("Imp", count=2))
    scene["Imp 1"].mark(3, HIT)
    scene["Imp 1"].mark(50, MISSED)
    for seed in range(20):
        guess_hit_ranges(scene.fight, scene.hero, Generator(seed))
        assert [scene["Imp 2"].hit_range.holds(roll) for roll in (3, 50)] == [True, False]
