"""A party heals between fights, the worst hurt first, and wastes nothing."""

import pytest

import fracas
from fracas.core.dice.source import Chooser, Source
from fracas.core.events.log import Log
from fracas.core.game.engine import engine_of
from fracas.core.live.between_fights import MiddlingDice, sheet_after, tend

POTION = {"name": "Potion", "healing": 10, "uses": 2}
SHEETS = {
    "pow": {"hp": 40, "hit_range": "0-9", "vitality": 0, "knowledge": 0, "luck": 0},
    "novus": {"hits": 40},
    "toad": {"vit": 40, "fort": 20},
}


def tended(game, *members, rest=None, **rules):
    """Every die is middling: 2d10 come to 10, and a ToAd check succeeds on a score of 15."""
    party = [{"name": f"P{n}", "player": True} | SHEETS[game] | e for n, e in enumerate(members)]
    encounter, engine = (
        fracas.load({"game": game, "combatants": party, "rules": rules}),
        engine_of(game),
    )
    source = Source(MiddlingDice(), [Chooser()] * len(party))
    fight = engine.referee.set_up(encounter, source, Log(kept=True))
    tend(engine.live, [(fight, each) for each in fight.combatants], rest)
    return fight


def healths(*arguments, **options):
    return [each.health for each in tended(*arguments, **options).combatants]


@pytest.mark.parametrize(("rounds", "health"), [(0, 1), (3, 1 + 3 * 4), (10, 40)])
def test_aid_is_given_once_in_each_round(rounds, health):
    assert healths("pow", {"health": 1, "vitality": 4}, tend_rounds=rounds) == [health]


def test_the_worst_hurt_comes_first_and_then_lends_a_hand():
    medic, fallen = {"health": 30, "knowledge": 3, "luck": 2}, {"health": 0, "vitality": 2}
    assert healths("pow", medic, {"health": 10}, fallen, tend_rounds=1) == [30, 10, 3 + 2 + 2]


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize(("health", "drunk"), [(31, 0), (30, 1), (21, 1), (5, 2)])
def test_a_potion_is_kept_for_a_wound_as_big_as_it_heals(game, health, drunk):
    fight, live = tended(game, {"health": health, "items": [POTION]}), engine_of(game).live
    [one] = fight.combatants
    assert one.health == health + 10 * drunk
    assert sheet_after(live, fight, one)["items"][0].get("used", 0) == drunk
    assert live.rulings.tending.spent(one) == ({"Potion": drunk} if drunk else {})


def test_a_strong_potion_is_drunk_by_one_who_has_lost_half():
    strong = {"items": [POTION | {"healing": 50}]}
    assert [healths("novus", strong | {"health": n}) for n in (21, 20)] == [[21], [40]]


@pytest.mark.parametrize(("rounds", "drunk"), [(10, 0), (2, 2)])
def test_a_potion_is_kept_if_there_is_time_for_aid(rounds, drunk):
    fight = tended("pow", {"health": 1, "vitality": 4, "items": [POTION]}, tend_rounds=rounds)
    assert len(fight.combatants[0].spent) == drunk


def test_a_potion_is_kept_if_the_rest_or_regeneration_will_do():
    hurt = {"health": 25, "items": [POTION]}
    assert healths("pow", hurt, rest="night") == [25]
    assert healths("toad", hurt, rest="hour") == [25]  # An hour gives 6, which leaves 9.
    [troll] = tended("pow", hurt | {"regenerates": 2}).combatants
    assert (troll.health, troll.spent) == (40, ())


@pytest.mark.parametrize(("tn", "casts", "drunk"), [(5, 2, 0), (40, 0, 2)])
def test_a_spell_comes_before_anothers_potion_unless_it_is_hopeless(tn, casts, drunk):
    caster = {"spells": [{"name": "Mend", "tn": tn, "healing": 10, "uses": 3}]}
    hurt, healer = tended("novus", {"health": 20, "items": [POTION]}, caster).combatants
    assert (hurt.health, hurt.uses, healer.uses) == (40, [2 - drunk], [3 - casts])


@pytest.mark.parametrize(("toll", "casts"), [(2, 3), (4, 2), (10, 0)])
def test_no_toll_outweighs_the_healing_or_takes_more_than_half(toll, casts):
    mend = {"name": "Mend", "score": 25, "toll": f"{toll}^0", "healing": "10^0"}
    hurt, healer = tended("toad", {"health": 5}, {"spells": [mend]}).combatants
    assert (hurt.health, healer.fort) == (5 + 10 * casts, 20 - toll * casts)


def test_a_slow_spell_takes_its_time_and_two_are_not_begun_for_one_wound():
    slow = {
        "spells": [{"name": "Mend", "score": 25, "toll": "1^0", "healing": "10^0", "seconds": 1}]
    }
    assert healths("toad", {"health": 5}, slow, tend_rounds=5)[0] == 5 + 2 * 10
    assert [e.fort for e in tended("toad", {"health": 30}, slow, slow).combatants] == [20, 19, 20]


def test_the_dead_are_past_it():
    assert healths("novus", {"health": -20}, {"items": [POTION]}) == [-20, 40]
