import random

import pytest

from fracas.core.combat.conditions import Condition
from fracas.core.errors import InputError
from fracas.core.live.play import LivePlay
from fracas.table.commands.catalog import actions
from fracas.table.views.forecast import attack_odds, chances_of
from tests.conformance.encounters import SHEETS
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.table.working_copies import copy_of, random_copies


def hit_chances(work, me, weapon):
    slots = {"weapon": weapon} if weapon else {}
    return {
        each.name: chances_of(work, me, "attack", slots | {"target": each})["to hit"]
        for each in work.fight.enemies(me)
    }


def chances(play, weapon=None):
    """For the one acting. Each must also be what trying every roll comes to."""
    work = copy_of(play)
    found = hit_chances(work, work.fight.acting, weapon)
    for name, chance in found.items():
        assert chance == pytest.approx(by_every_roll(work, name, weapon), abs=1e-7)
    return found


def by_every_roll(work, target, weapon):
    slots = {"target": work.find(target)} | ({"weapon": weapon} if weapon else {})
    return attack_odds(work, work.fight.acting, slots).hit


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.one_build
def test_the_short_cut_agrees_with_trying_every_roll_and_changes_nothing(game):
    rng, seen = random.Random(1), set()
    for work in random_copies(game, range(10), turns=12):
        me = work.fight.acting
        if rng.random() < 0.7 or not me.sheet.weapons:
            continue
        if rng.random() < 0.3:
            work.fight.stack(
                me, Condition("the wind", work.live.rulings.next_roll, rng.choice([-6, 3]))
            )
        slots = [each for each in actions(work.live)["attack"].slots if each.name == "weapon"]
        weapon = rng.choice([None, *(name for slot in slots for name in slot.choices(me))])
        before = work.state(), len(work.log.events)
        found = hit_chances(work, me, weapon)
        assert (work.state(), len(work.log.events)) == before
        for name in list(found)[:1]:
            assert found[name] == pytest.approx(by_every_roll(work, name, weapon), abs=1e-7)
            seen.add(round(found[name], 4))
    assert len(seen) > 5


def test_a_game_with_no_short_cut_has_every_roll_tried(live, monkeypatch):
    play = live(toad.hero(), toad.foe(defense=toad.GUARD), game="toad")
    monkeypatch.setattr(type(copy_of(play).live), "chances", LivePlay.chances)
    assert chances(play) == {"Foe": pytest.approx(5 / 30)}


def test_a_weapon_that_isnt_on_the_sheet_is_an_error(live):
    with pytest.raises(InputError, match="Halberd"):
        chances(live(), "Halberd")


def test_novus_counts_conditions_and_a_one_off_modifier(live):
    play = live(novus.hero(bonus=1), novus.foe())
    play("condition Foe prone", "modifier Hero -4 wind")
    # 15 or more on the dice reaches DEF 12.
    assert chances(play) == {"Foe": pytest.approx(0.264)}


def test_novus_counts_the_point_that_drawing_a_weapon_leaves_it_short(live):
    hero = novus.character(weapons=["Dagger", "Broadsword"])
    play = live(hero, novus.foe(defense=10), rules={"short_attack": -4})
    unhurried = chances(play, "Broadsword")["Foe"]
    play("move")  # Of 5 points, that and the draw leave 3, and the attack costs 4.
    assert chances(play, "Broadsword")["Foe"] < unhurried


def test_toad_hits_on_the_faces_above_the_defense_and_within_the_score(live):
    play = live(toad.hero(), toad.foe(defense=toad.GUARD), toad.foe("Bare"), game="toad")
    assert chances(play) == pytest.approx({"Foe": (20 - 15) / 30, "Bare": 20 / 30})
    play("modifier Hero -2 wind", "condition Foe asleep")
    assert chances(play) == pytest.approx({"Foe": (18 - 4) / 30, "Bare": 18 / 30})


def test_a_toad_blast_needs_a_passed_check_and_a_strength_above_the_defense(live):
    flask = {**toad.BOW, "blast": {"strength": 15, "radius": 1}}
    foes = toad.foe(defense=toad.GUARD), toad.foe("Less", defense={"armor": 14})
    play = live(toad.hero(attacks=[flask]), *foes, game="toad")
    assert chances(play) == pytest.approx({"Foe": 0, "Less": 20 / 30})


def test_a_toad_wrestler_lets_go_before_attacking(live):
    play = live(toad.hero(general_attack=20), toad.foe(defense=toad.GUARD), game="toad")
    play("questions all all never", "wrestle Foe dice 19", "next", "next")
    assert any("held" in each for each in play["Foe"]["conditions"])
    assert chances(play) == {"Foe": pytest.approx(5 / 30)}


def pow_fight(live, *combatants, **keys):
    return live(*combatants, game="pow", **keys)


def test_pow_rolls_again_on_99_with_its_luck_added_and_fails_on_0(live):
    play = pow_fight(live, pow.hero(luck=5), pow.foe(hit_range="0-9"))
    # 1 to 9, or after a 99, 1 to 4.
    assert chances(play) == {"Foe": pytest.approx(0.09 + 0.01 * 0.04)}


def test_pow_without_luck_rolls_is_the_size_of_the_range(live):
    play = pow_fight(live, pow.hero(), pow.foe(hit_range="0-9"), rules={"luck_rolls": False})
    assert chances(play) == {"Foe": pytest.approx(0.10)}
    play("modifier Hero 4 wind")
    assert chances(play) == {"Foe": pytest.approx(0.06)}
