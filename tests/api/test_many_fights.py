import pytest

import fracas


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (fracas.simulate, ["pow-duel"]),
        (fracas.balance, ["pow-duel", "Werewolf.hp", 0.8]),
        (fracas.study, ["pow-duel", {"Werewolf.hp": [1, 2]}]),
        (fracas.gauntlet, [["pow-duel"]]),
    ],
)
def test_a_misspelt_option_is_refused(function, arguments):
    with pytest.raises(TypeError, match="unexpected keyword argument 'sead'"):
        function(*arguments, n=10, sead=1)
