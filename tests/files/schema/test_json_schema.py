import tomllib

import pytest
from jsonschema import Draft202012Validator

from fracas.files.io.finding import examples
from fracas.files.schema.json_schema import schema


@pytest.fixture(scope="module")
def validator():
    Draft202012Validator.check_schema(schema())
    return Draft202012Validator(schema())


@pytest.mark.parametrize("name", examples())
def test_every_example_fits_it(validator, name):
    assert list(validator.iter_errors(tomllib.loads(examples()[name].read_text("utf-8")))) == []


@pytest.mark.parametrize(
    "keys", [{"hit": 5}, {"hits": 0}, {"hits": "many"}, {"stats": {"luck": 3}}, {"attacks": [{}]}]
)
def test_a_fault_does_not(validator, keys):
    assert not validator.is_valid({"game": "novus", "combatants": [{"name": "Orc", **keys}]})
