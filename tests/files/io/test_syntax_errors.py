import pytest

from tests.files.kit import error_in

pytestmark = pytest.mark.one_build

IN_EITHER = [
    ("“orcs”", "curly quotes"),
    ('"orcs”', "curly quotes"),
    ('["Mace”, “Dagger"]', "curly quotes"),
    ("\xa03", "non-breaking space"),
    ("\u20093", "thin or wide space"),
    ("3\u200b", "can't be seen"),
    ("\uff13", "full-width"),
    ("—3", "typographic minus"),
    ("5,5", "decimals with a point"),
    ("12 lb", 'quotes: "12 lb"'),
    ("[2 lb, 3 lb]", 'quotes: "2 lb"'),
    ("10-25", 'quotes: "10-25"'),
    ("10–25", 'quotes: "10–25"'),
    ("8/4", 'quotes: "8/4"'),
    ("2d6+3", 'quotes: "2d6+3"'),
    ("25%", 'quotes: "25%"'),
    ("yes", "true or false"),
    ("TRUE", "true or false"),
    ("orcs", "Put text in quotes"),
    ("[3; 4]", "semicolon"),
    ("3;", "semicolon"),
    ("05", "not as 05"),
    ("- 3", "space after the sign"),
    ('"C:\\Games\\orcs.toml"', "forward slashes"),
    ('["D’Arc;\xa0Jr", 12 lb]', 'quotes: "12 lb"'),
]


@pytest.mark.parametrize(("value", "fix"), [*IN_EITHER, ("", "no value"), ("8/4 # Ed’s", '"8/4"')])
def test_invalid_toml_is_told_its_cause(write, value, fix):
    assert fix in error_in(write("a.toml", f"key = {value}\n")).partition("), at ")[2]


@pytest.mark.parametrize(("value", "fix"), [*IN_EITHER, ("+3", "no plus signs")])
def test_invalid_json_is_told_its_cause(write, value, fix):
    assert fix in error_in(write("a.json", f'{{\n"key": {value}\n}}')).partition("), at ")[2]
