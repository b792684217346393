import pytest

from fracas.core.game.carrying_back import carried_back


def salve(**keys):
    return [{"name": "Salve", **keys}]


OIL = [{"name": "Oil"}]


@pytest.mark.parametrize(
    ("own", "lent", "after", "left"),
    [
        (["Rope"], ["Key"], ["Key", "Fang"], ["Rope", "Fang"]),
        (["Rope"], ["Rope", "Rope"], ["Rope"], ["Rope"]),
        (["Rope"], ["Rope", "Key"], [], None),
        (salve(uses=3), salve(uses=3) + OIL, salve(uses=3, used=2) + OIL, salve(uses=3, used=2)),
        (salve(uses=3), salve(uses=5), salve(uses=5, used=3), salve(uses=3, used=3 - 2)),
        (salve(uses=3), OIL, [{"name": "Oil", "used": 1}], salve(uses=3)),
        (salve(count=3), salve(count=3) + OIL, salve(count=2) + OIL, salve(count=2)),
        (salve(), salve() + OIL, OIL, None),
        ({"str": 9, "dex": 9}, {"str": 5, "dex": 9}, {"str": 6, "dex": 12}, {"str": 9, "dex": 12}),
        (20, 12, 14, 20),
    ],
)
def test_one_s_own_is_spent_and_a_find_is_kept_but_nothing_that_was_lent(own, lent, after, left):
    assert carried_back(own, lent, after) == left


@pytest.mark.parametrize(("after", "left"), [(105, 10 + 5), (20, 10), (4, 4)])
def test_coins_that_were_lent_are_spent_first(after, left):
    assert carried_back({"gp": 10}, {"gp": 100}, {"gp": after}, is_a_total=True) == {"gp": left}


@pytest.mark.parametrize(("are_doses", "left"), [(False, salve()), (True, salve(used=1))])
def test_a_limit_that_only_the_encounter_set_ends_with_it(are_doses, left):
    lent, after = salve(uses=2), salve(uses=2, used=2)
    assert carried_back(salve(), lent, after, are_doses=are_doses) == left
