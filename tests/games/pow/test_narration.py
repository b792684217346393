"""What a player is told of their own side, of a stranger and of someone unseen."""

import pytest

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events.narration import A_PLAYER, SOMETHING, Stranger, Unseen
from fracas.core.events.records import ConditionBegan, Role
from fracas.games.pow import events
from fracas.games.pow.narration import NARRATION

WOLF, UNSEEN = Stranger("Wolf"), Unseen("Someone unseen")
ROLL = ((("", 40), ("Luck", 3)), 43, "30-70", True)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (events.Attacked(WOLF, "Kael", "Bite"), "Wolf attacks Kael with Bite."),
        (events.Attacked(WOLF, "Kael", SOMETHING), "Wolf attacks Kael."),
        (events.Attacked(UNSEEN, "Kael", "Bite"), "Someone unseen attacks Kael."),
        (events.Rolled("Kael", WOLF, *ROLL, True), "Kael rolls 40 + 3 Luck = 43. Hit."),
        (
            events.Rolled("Kael", "", *ROLL, True),
            "Kael rolls 40 + 3 Luck = 43 against SR 30-70. Success.",
        ),
        (events.Rolled(WOLF, "", *ROLL, True), "Success."),
        (events.Rolled("Opened wolf", "Kael", *ROLL, False), "Hit."),
        (
            events.Damaged("Kael", 5, (("1d6", 5),), "", 9, 4),
            "Kael takes 5 damage, and has 4 left.",
        ),
        (events.Damaged(WOLF, 5, (("1d6", 5),), "Dust", 9, 4), "Wolf takes 5 damage."),
        (events.Healed("Kael", 5, (("Vitality", 5),), 9), "Kael is healed by 5, to 9."),
        (events.Healed(WOLF, 5, (("Vitality", 5),), 9), "Wolf is healed."),
        (events.LuckRolled(WOLF, "roll", 3), "Wolf has a Luck Roll."),
        (events.Misfortune(WOLF, 1, 2), "Wolf has a Misfortune."),
        (events.Told(WOLF, events.TRIES, "Howl", ""), "Wolf tries something."),
        (ConditionBegan("Kael", "dazzled", "rolls", -5), "Kael is dazzled: −5 rolls."),
        (ConditionBegan(WOLF, "dazzled", "rolls", -5), "Wolf is dazzled."),
        (ConditionBegan(WOLF, "flanking", NEXT_ROLL, 10), ""),
        (events.Searched("Opened wolf", 95, "rare"), ""),
        (events.LootShared((events.Share("Kael", "rare", "Fang"),), True), ""),
        (events.RangesLearned((events.Strip("Wolf", (43,), (), ()),)), ""),
    ],
)
def test_a_player_is_told_no_figure_of_a_stranger_and_no_hit_range(event, words):
    assert NARRATION.tell(event, A_PLAYER).strip() == words


@pytest.mark.parametrize(
    ("what", "role"),
    [
        (events.TRIES, Role.ATTACK),
        (events.ESCAPES, Role.SIDE),
        (events.LOSES_TURN, Role.LABEL),
        (events.STALLS, None),
    ],
)
def test_what_a_told_thing_names_depends_on_what_is_told(what, role):
    told = events.Told("Wolf", what, "2", "")
    assert (told.role_of("thing"), told.role_of("target")) == (role, Role.COMBATANT)
