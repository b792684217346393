import pytest

import fracas
from fracas.core.errors import InputError, Place, Problem, Remedy
from fracas.core.game.description import find_game
from fracas.web.builder.draft import Draft
from fracas.web.builder.review import house_of
from fracas.web.server.folder import Folder
from fracas.web.wording import REMEDIES, for_browser


def error_of(attempt, *arguments, **options):
    with pytest.raises(InputError) as caught:
        attempt(*arguments, **options)
    return caught.value


@pytest.mark.parametrize("remedy", Remedy)
def test_every_remedy_has_words_with_no_flag_or_command(remedy):
    assert remedy in REMEDIES
    words = for_browser(Problem("It failed.", remedy, subject="Novus"))
    assert words.startswith("It failed. ")
    assert "--" not in words
    assert "fracas" not in words


@pytest.mark.parametrize(
    ("name", "text", "in_terminal", "in_browser"),
    [
        ("rats.csv", "Name,HP,VIT,Speed\nRat,3,5,9\n", "--game", "Game column"),
        ("a.toml", 'game = "pow"\ninclude = ["zzz"]', "`fracas examples`", "Home lists"),
        ("a.toml", 'game = "pow"\ninclude = ["../b.toml"]', "--folder", "upload it"),
        (
            "a.toml",
            'game = "pow"\n[[combatants]]\nzzzzzz = 1',
            "`fracas schema`",
            "check its spelling",
        ),
    ],
)
def test_each_face_gives_its_own_advice(folder, name, text, in_terminal, in_browser):
    (folder / name).write_text(text)
    error = error_of(Folder(folder).load, name)
    assert in_terminal in str(error)
    assert in_terminal not in for_browser(error)
    assert in_browser in for_browser(error)


def test_an_option_is_a_flag_only_in_the_terminal(folder):
    commands = [each for group in find_game("novus").commands for each in group.commands]
    fares = next(each for each in commands if each.name == "fare")
    house = house_of(Draft.new(Folder(folder), "novus"))
    error = error_of(fares.run, house, vessel="ferry", miles=-1)
    assert str(error).startswith("--miles is -1. Give a distance")
    assert for_browser(error).startswith("miles is -1. Give a distance")


def test_only_the_file_on_the_screen_goes_unnamed_and_users_text_stays():
    ours = Problem('"a.toml, --x" is odd.').at(Place("a.toml", combatant="Ada"))
    theirs = Problem("it is odd.").at(Place("b.toml"))
    assert for_browser(InputError(ours, theirs), "a.toml").splitlines() == [
        'combatant "Ada": "a.toml, --x" is odd.',
        "b.toml: it is odd.",
    ]


def test_a_fault_in_a_study_names_its_values_and_not_the_file_on_the_screen(folder):
    draft = Draft.open(Folder(folder), "pow-duel")
    with draft.folder.confined():
        error = error_of(fracas.study, draft.load(), {"Werewolf.health": [10**5]}, 1)
    assert draft.name in str(error)
    assert for_browser(error, draft.name).startswith("with Werewolf.health = 100000: combatant")


def test_advice_on_writing_a_file_is_given_as_what_to_do_on_the_page():
    problem = Problem('"`a` = true" has no `hp`.', "Mark each one `player = true`.")
    words = '"`a` = true" has no hp. Tick "Player" for each one in the builder.'
    assert for_browser(problem) == words
