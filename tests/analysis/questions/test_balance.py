"""The duels' chances here are exact, from enumerating their dice."""

import pytest

import fracas

compiled_only = pytest.mark.skipif(not fracas.COMPILED, reason="Too many fights to interpret.")


def balance(*arguments, **options):
    return fracas.balance(*arguments, **{"seed": 1, "jobs": 1} | options)


def chances(result):
    return {each.value: each.chance for each in result.neighbors}


@compiled_only
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_werewolf_of_28_hp_gives_kael_80_percent(seed):
    result = balance("pow-duel", "Werewolf.hp", 0.8, seed=seed)
    assert (result.value, result.was, result.reached) == (28, 38, True)
    assert chances(result) == pytest.approx({27: 0.81571, 28: 0.80095, 29: 0.78561}, abs=0.02)
    assert result.interval[1] - result.interval[0] <= 2 * 0.005


@compiled_only
@pytest.mark.one_build
def test_an_ogre_of_about_52_hits_gives_the_orc_90_percent():
    result = balance("novus-duel", "ogre.HITS", 0.9, side="orc")
    assert (result.value in (51, 52, 53), result.key) == (True, "Ogre.hits")
    assert result.chance == pytest.approx(0.9, abs=0.015)


@pytest.mark.one_build
def test_no_vit_gives_hild_80_percent():
    result = balance("toad-duel", "Troll.vit", 0.8, n=10_000 if fracas.COMPILED else 1_200)
    assert (result.reached, result.value) == (False, 16)
    assert chances(result) == pytest.approx({15: 0.87217, 16: 0.87217, 17: 0.69174}, abs=0.07)
    assert str(result).startswith('No Troll.vit gives side "party" a chance of 80%: 15 gives')


@compiled_only
def test_it_can_aim_at_a_death():
    """Kael dies whenever he loses, so 20% of deaths is 80% of wins."""
    result = balance("pow-duel", "Werewolf.hp", 0.2, aim="death")
    assert result.value == 28
    assert "a player character dies in" in str(result)


@compiled_only
def test_it_can_aim_at_the_other_sides_chance():
    assert balance("pow-duel", "Werewolf.hp", 0.2, side="beasts").value == 28


def test_the_answer_is_confirmed_on_fights_that_the_search_never_saw():
    result = balance("pow-duel", "Werewolf.hp", 0.8, n=200, out="out.toml")
    fresh = fracas.simulate("out.toml", 200, seed=result.confirming_seed)
    assert result.confirming_seed != result.seed
    assert (result.chance, result.interval) == (fresh.chance(), fresh.interval())
    assert result.fights == sum(each.fights for each in [*result.tried, *result.neighbors])


@pytest.mark.one_build
def test_fights_are_spent_where_the_answer_is_close():
    result = balance("pow-duel", "Werewolf.hp", 0.15, n=1_000)
    fights = {each.value: each.fights for each in result.tried}
    assert (fights[38], fights[result.value]) == (64, 1_000)


def test_a_target_past_the_end_of_the_range_gives_that_end():
    result = balance("pow-duel", "Werewolf.count", 0.95, n=200)
    assert (result.reached, result.value, list(chances(result))) == (False, 1, [1, 2])
    assert "No other value does much better" in str(result)


@pytest.mark.one_build
def test_a_figure_that_changes_nothing_is_left_as_it_was():
    result = balance("pow-duel", "Kael.knowledge", 0.95, n=100)
    assert (result.reached, result.value) == (False, 2)


def test_dice_are_turned_by_their_modifier():
    """The Werewolf's 1d10+1 leaves Kael 64%, so it takes a harder bite to leave him 30%."""
    result = balance("pow-duel", "Werewolf.damage", 0.3, n=100)
    dice, modifier = result.value.split("+")
    assert (result.key, dice, int(modifier) > 1) == ("Werewolf.attacks.Bite.damage", "1d10", True)


@pytest.mark.one_build
def test_too_few_fights_never_make_it_deny_a_value_that_exists():
    """No one HP moves the chance by 3 points, so there is always one near the target."""
    results = [balance("pow-duel", "Werewolf.hp", 0.5, n=20, seed=seed) for seed in range(25)]
    assert not all(each.reached for each in results)
    assert not any(str(each).startswith("No ") for each in results)
    assert all(each.reached == each.conclusive for each in results)


def test_a_search_that_is_stopped_has_no_answer():
    with pytest.raises(fracas.FracasError, match="stopped before it had an answer"):
        balance("pow-duel", "Werewolf.hp", 0.8, progress=lambda done: done < 100)


@pytest.mark.parametrize(
    ("file", "key", "options", "message"),
    [
        ("pow-duel", "Werewolf.hp", {"target": 80}, "such as 0.8 or 80%"),
        ("pow-duel", "Werewolf.hp", {"side": "beast"}, 'Did you mean "beasts"'),
        ("pow-duel", "Werewolf.hp", {"aim": "draw"}, 'Choose "win" or "death"'),
        ("pow-duel", "Werewolf.tactics", {}, "use `fracas study`"),
        ("pow-duel", "Werewolf.flees_at", {}, "use `fracas study`"),
        ("pow-duel", ["Werewolf.hp"], {}, "is no key"),
        ("pow-moor", "beasts.hp", {}, "isn't the same for all of them"),
        ("novus-ambush", "raiders.count", {}, "Orc and Ogre each have a `count`"),
        ("novus-duel", "Ogre.hits", {"aim": "death"}, "no player character"),
        ("novus-party", "Odo.hits", {}, "needs two sides"),
    ],
)
def test_bad_questions(file, key, options, message):
    with pytest.raises(fracas.InputError, match=message):
        balance(file, key, **{"target": 0.8} | options)
