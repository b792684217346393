import pytest

from fracas.core.errors import InputError
from fracas.games.pow.live.rulings import PowRulings


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        (("Stunned", None, None), ("stunned", "turn", 0)),
        (("stunned", -10, "rolls"), ("stunned", "rolls", -10)),
        (("dazzled", -10, None), ("dazzled", "rolls", -10)),
        (("enraged", 2, "dam"), ("enraged", "damage", 2)),
        (("asleep", None, "turn"), ("asleep", "turn", 0)),
        (("muddy", None, None), ("muddy", "", 0)),
    ],
)
def test_the_gm_gives_a_condition_of_the_rules_or_of_their_own(typed, made):
    condition = PowRulings().condition(*typed)
    assert (condition.name, condition.affects, condition.amount) == made


@pytest.mark.parametrize("name", ["Defending", "defending another", "drawing attention"])
def test_but_not_one_that_only_an_action_brings_on(name):
    with pytest.raises(InputError, match="Use an action"):
        PowRulings().condition(name, None, "rolls")
