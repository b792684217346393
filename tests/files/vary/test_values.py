import pytest

from fracas import InputError
from fracas.files.schema.fields import Field
from fracas.files.vary.values import read_values

pytestmark = pytest.mark.one_build

NAMES = Field("armor", "list", item=Field("", "text"))


@pytest.mark.parametrize(
    ("field", "text", "values"),
    [
        (Field("", "int"), "1, +2,−3,", [1, 2, -3]),
        (Field("", "int"), "1..3,20..50:15,2..1", [1, 2, 3, 20, 35, 50, 2, 1]),
        (Field("", "int"), "–1,—2,3…4", [-1, -2, 3, 4]),
        (Field("", "notation"), "“10–25, 60–94”,‘1, 2’", ["10-25, 60-94", "1, 2"]),
        (NAMES, "{name = “Kael’s Axe”}", [{"name": "Kael's Axe"}]),
        (Field("", "number"), "0,.25", [0, 0.25]),
        (Field("", "bool"), "TRUE,off", [True, False]),
        (Field("", "notation"), '25-70,"10-25, 60-94"', ["25-70", "10-25, 60-94"]),
        (Field("", "text"), "Kael's Bane,Ogre's Club", ["Kael's Bane", "Ogre's Club"]),
        (Field("", "choice", choices=("none", "full")), "none,full", ["none", "full"]),
        (NAMES, "none,Chain,[Chain, Pot Helm]", [None, "Chain", ["Chain", "Pot Helm"]]),
        (NAMES, '{name = "Axe", bonus = 2}', [{"name": "Axe", "bonus": 2}]),
    ],
)
def test_values(field, text, values):
    assert read_values(field, text) == values


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "no values"),
        ([], "no values"),
        ("[1,2", "don't pair up"),
        ("1..9:0", "step of 0"),
        ("{a}", "isn't a TOML table"),
        ("1..999999999", "limit of 10,000"),
    ],
)
def test_bad_values(given, message):
    with pytest.raises(InputError, match=message):
        read_values(Field("", "int"), given)
