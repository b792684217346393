"""What forms and questions offer, and what each option says of itself."""

import pytest

from fracas.games.novus.live import explanations
from fracas.games.novus.rules.boons import BOONS
from fracas.games.novus.rules.declaring import DECLARATIONS
from fracas.games.novus.rules.snags import SNAG_CHOICES
from fracas.table.views.screens import Viewer
from tests.games.novus.kit import foe, hero
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.table.kit import offered, screen
from tests.table.working_copies import copy_of

HERO = Viewer(combatants=("Hero",))


def options(play, viewer=None):
    question = (screen(play, viewer) if viewer else screen(play))["question"]
    return dict(zip(question["options"], question["notes"], strict=True))


def test_every_boon_snag_and_declaration_is_explained(live):
    assert set(BOONS) == set(explanations.BOON_EFFECTS)
    assert set(SNAG_CHOICES) <= set(explanations.SNAG_EFFECTS)
    fight = copy_of(live()).fight
    assert all(explanations.declaration_explained(fight, fight.acting, e) for e in DECLARATIONS)


def test_a_boon_gives_the_figures_in_force_and_says_if_they_are_ours(live):
    rules = {"savage_attack_cost": 1, "savage_attack_damage": "3d4"}
    play = live(hero(player=True, bonus=10), foe(defense=15), rules=rules)
    play("attack Foe dice 9 8")
    assert options(play)["Savage Attack"] == "1 point. +3d4 damage. (house)"
    assert options(play)["Defensive Posture"] == "1 point. +2 DEF in the next round."
    assert options(play, HERO) == options(play)


def test_only_the_gm_is_told_the_computers_choice_which_knows_secrets(live):
    play = live(hero(player=True, bonus=10), foe(defense=15))
    play("attack Foe dice 9 8")
    asked = screen(play)["question"]
    assert screen(play, HERO)["question"]["advised"] is None
    play.table.leave_to_the_computer()
    assert f"Hero takes {asked['options'][asked['advised']]}" in str(play.table.view()["log"])


def test_a_parry_says_what_it_costs_and_adds(live):
    play = live(toad.foe(), toad.hero(player=True), game="toad")
    play("attack Hero")
    assert options(play)["parry"] == "−2 on the next turn's checks, for +3 to this defense."


@pytest.mark.parametrize(
    ("game", "lines", "dice"),
    [
        ("novus", ["attack Foe"], [10, 10]),
        ("novus", ["attack Foe", "4"], [10]),
        ("novus", ["damage Foe 2d6+1d4"], [6, 6, 4]),
        ("pow", ["attack Foe"], [10, 10]),
    ],
)
def test_a_question_says_which_dice_are_wanted(live, game, lines, dice):
    play = live() if game == "novus" else live(pow.hero(), pow.foe(), game=game)
    play("dice all real", *lines)
    assert screen(play)["question"]["dice"] == dice


def test_rulings_offer_what_fits_those_they_are_about(live):
    play = live(hero(), foe(hits=30))
    play("condition Foe marked", "condition Hero prone")
    assert list(offered(play, "clear", "name", combatants=[1])) == ["marked"]
    assert {"prone", "stunned", "marked"} < set(offered(play, "condition", "name"))
    assert list(offered(play, "side", "side")) == ["heroes", "foes"]
    figures = offered(play, "set", "figure", combatant=1)
    assert (figures["health"], figures["hits"]) == (
        "What it has left just now.",
        "Its full health.",
    )
    assert play("set Foe health 9") == "Foe now has health 9 left, of a full 30."


def test_a_weapon_is_explained_from_the_sheet(live):
    play = live(toad.hero(), toad.foe(), game="toad")
    assert "Hit 20, Par 3, Damage 8⁴" in offered(play, "attack", "weapon")["Sword"]


def test_a_ploy_does_not_name_a_secret_target(live):
    ploy = {"name": "Silver", "on": "Werewolf", "success_range": "20-60", "damage": 5}
    play = live(pow.hero(player=True), pow.foe("Werewolf"), game="pow", ploys=[ploy])
    assert offered(play, "ploy", "name", HERO)["Silver"].startswith("On Werewolf. Success Range")
    play("disguise Werewolf Shepherd")
    assert offered(play, "ploy", "name", HERO) == {"Silver": ""}
