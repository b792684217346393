from dataclasses import replace

import pytest

from fracas.core.events.narration import A_PLAYER, SOMETHING, Stranger, Unseen
from fracas.core.events.records import ConditionBegan, Event
from fracas.games.novus import dodge, events, narration
from fracas.games.novus.rules.casting_snags import CASTING_SNAGS
from fracas.games.novus.rules.snags import SNAGS
from tests.games.novus.kit import ELEVEN, NOVUS, Scene, foe, hero


def test_an_attack_is_told_with_its_arithmetic():
    scene = Scene(hero("Brannoc", bonus=12), foe("Orc 2", hits=65, defense=19, armor_rating=8))
    scene.attack(dice=[10, 4, 7])
    assert scene.story().splitlines()[-2:] == [
        "Brannoc attacks Orc 2 with Strike: 10↑7 + 4 + 12 = 33 against DEF 19. "
        "Hit by 14, 1 Boon Point.",
        "  10 base + 14 margin − 8 armor = 16 damage. Orc 2: 65 → 49.",
    ]


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([1, 4, 1, 10], "1↓1↓10 + 4 + 10 = 4"),
        ([10, 10, 10, 2, 3], "10↑10↑2 + 10↑3 + 10 = 45"),
        ([4, 1, 2], "4 + 1↓2 + 10 = 13"),
        ([1, 10], "Nova 11 + 10 = 21"),
    ],
)
def test_each_die_is_shown_with_its_own_extra_dice(dice, told):
    scene = Scene(hero(), foe())
    scene.attack(dice=dice)
    assert f": {told} against" in scene.story()


def test_every_modifier_has_its_label():
    scene = Scene(hero(), foe(armor_rating=30))
    dodge(scene.fight, scene.foe)
    scene.attack(dice=[9, 9], defensively=True)
    assert (
        "9 + 9 + 10 − 4 fighting defensively = 24 against DEF 23 (20 + 3 dodging)" in scene.story()
    )
    assert "10 base + 1 margin − 30 armor = −19, so 0 damage" in scene.story()


def test_the_end_is_told():
    scene = Scene(hero(), foe(hits=11))
    scene.attack(dice=ELEVEN)
    scene.next()
    assert scene.story().endswith("  Foe is down.\n\nWinner: heroes, in 1 round.")


def test_every_snag_has_its_words():
    assert set(narration.SNAGS) == {*SNAGS, *(each.name for each in CASTING_SNAGS)}


def test_every_event_has_its_words():
    kinds = [each for each in vars(events).values() if isinstance(each, type)]
    tagged = {each for each in kinds if issubclass(each, Event) and hasattr(each, "TAG")}
    assert events.Attacked in tagged
    assert tagged <= set(NOVUS.narration.words)


@pytest.mark.parametrize(
    ("swapped", "told"),
    [
        ({}, "Hero attacks Foe with Strike: 5 + 6 + 10 = 21 against DEF 20. Hit by 1."),
        ({"target": Stranger("Foe")}, "Hero attacks Foe with Strike: 5 + 6 + 10 = 21. Hit."),
        ({"who": Stranger("Hero")}, "Hero attacks Foe with Strike. Hit."),
        ({"who": Stranger("Monk"), "weapon": SOMETHING}, "Monk attacks Foe. Hit."),
        ({"who": Unseen("Someone")}, "Someone attacks Foe. Hit."),
    ],
)
def test_a_player_is_told_only_the_figures_that_they_know(swapped, told):
    scene = Scene(hero(), foe())
    scene.attack(dice=ELEVEN)
    assert NOVUS.narration.tell(replace(scene.last("Attacked"), **swapped), A_PLAYER) == told


@pytest.mark.parametrize(
    ("condition", "told"),
    [
        (("dazed", "actions", -4), "  Foe is dazed."),
        (("bleeding", "", 3), "  Foe is bleeding."),
        (("Quick Guard", "DEF", 4), ""),
        (("wind", "next roll", -2), ""),
        ((SOMETHING, "DEF", 4), ""),
    ],
)
def test_a_player_sees_what_ails_a_stranger_but_not_by_how_much(condition, told):
    assert NOVUS.narration.tell(ConditionBegan(Stranger("Foe"), *condition), A_PLAYER) == told


def test_a_secret_name_hides_a_made_up_skill_and_leaves_the_rules_words(live):
    lore = {"will lore": {"ranks": 1, "stat": "int"}}
    play = live(hero(player=True), foe("Will", stats={"will": 12}, skills=lore))
    play("disguise Will as Monk", "check Will will save dice 9 9", "check Will lore dice 9 9")
    assert play.table.view("Hero")["log"][-2:] == [
        "  Monk's Will save: Success.",
        "  Monk's something roll: Success.",
    ]
