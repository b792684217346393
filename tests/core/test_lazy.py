from importlib import import_module

import pytest

import fracas
from fracas.core.lazy import homes

PUBLIC = ["fracas", "fracas.plugin", "fracas.games.novus", "fracas.games.toad", "fracas.games.pow"]


@pytest.mark.parametrize("front", [*PUBLIC, "fracas.analysis", "fracas.files"])
def test_every_name_of_a_front_is_the_one_in_its_home(front):
    assert len(homes(front)) > 5
    for name, home in homes(front).items():
        assert getattr(import_module(front), name) is getattr(import_module(home), name)


@pytest.mark.parametrize("front", PUBLIC)
def test_a_public_front_lists_just_what_it_imports(front):
    assert set(import_module(front).__all__) == homes(front).keys() - {"TYPE_CHECKING", "exports"}


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="module 'fracas' has no attribute 'simulat'"):
        _ = fracas.simulat
