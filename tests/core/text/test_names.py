import pytest

from fracas import InputError
from fracas.core.text.names import fold, nearest_name, same_side, spell


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Main Gauche", " maingauche"),
        ("Éowyn", "EOWYN"),
        ("first_aid", "First Aid"),
        ("D’Arcy", "d'arcy"),
    ],
)
def test_case_accents_and_spacing_do_not_matter(one, other):
    assert fold(one) == fold(other)


def test_marks_that_make_another_letter_do():
    assert fold("か") != fold("が")


@pytest.mark.parametrize(
    ("name", "advice"),
    [("Brodsword", 'Did you mean "Broadsword"?'), ("x", '"Broadsword" or "Mace"')],
)
def test_an_unknown_name_gets_the_nearest_or_a_list(name, advice):
    with pytest.raises(InputError) as error:
        spell(name, ["Broadsword", "Mace"], "weapon")
    assert advice in str(error.value)


def test_dashes_curly_quotes_and_unseen_characters_do_not_part_two_names():
    assert fold("\ufeffHalf—Orc\u200b “Ed\u02bcs”") == fold('half-orc "Ed\'s"')
    assert fold("Half\u2011\xadOrc") == fold("Half Orc")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("foe", "Foes", True),
        ("wolves.", "wolf", True),
        ("wolves", "the Wolves!", True),
        ("enemy", "enemies", True),
        ("zombie", "zombies", True),
        ("witch", "witches", True),
        ("King’s men", "kings man", True),
        ("goblins", "hobgoblins", False),
        ("Team S", "Team", False),
        ("orcs 1", "orcs 2", False),
        ("?", "!", False),
    ],
)
def test_a_side_is_the_same_whatever_its_punctuation_or_plural(one, other, same):
    assert same_side(one, other) == same_side(other, one) == same


@pytest.mark.parametrize(
    ("typed", "near"), [("DFE", "def"), ("hitz", "hits"), ("mood", None), ("points", None)]
)
def test_only_a_name_that_is_near_is_suggested(typed, near):
    assert nearest_name(typed, ["def", "hits", "mount", "move"]) == near
