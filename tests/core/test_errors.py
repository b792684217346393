import errno
import pickle
from pathlib import Path

import pytest

from fracas.core import errors
from fracas.core.errors import InputError, Place, Problem, Remedy, os_problem

BONUS = Place("den.csv", "cell D4", "Orc", 'attacks "Bite", bonus')


def test_a_problem_reads_as_its_places_then_its_cause_then_its_fix():
    error = InputError(Problem("it is odd.", "Mend it.", (BONUS,)), "Plain text.")
    assert error.at(Place("road.toml", combatant=2)).problems == (
        'road.toml, combatant number 2: den.csv, cell D4, combatant "Orc", '
        'attacks "Bite", bonus: it is odd. Mend it.',
        "road.toml, combatant number 2: Plain text.",
    )


def test_a_remedy_is_worded_for_the_terminal_unless_the_caller_has_words_for_it():
    problem = Problem("it exists.", Remedy.RESUME_OR_SAVE_ELSEWHERE, subject="a{b}")
    assert str(problem) == "it exists. Resume it with `fracas play a{b}`, or save elsewhere."
    assert problem.worded({problem.fix: "Open {}."}) == "it exists. Open a{b}."
    assert problem.worded({problem.fix: ""}) == "it exists."


def test_the_file_on_the_screen_goes_unnamed():
    problem = Problem("it is odd.", places=(Place("road.toml"), Place("den.csv", "row 2")))
    assert problem.worded(in_file="road.toml") == "den.csv, row 2: it is odd."


def test_an_error_reaches_another_process_whole():
    problem, warning = Problem("it exists.", Remedy.FORCE, (BONUS,)), Problem("Look.")
    error = pickle.loads(pickle.dumps(InputError(problem, warnings=[warning])))
    assert (error.details, error.warning_details) == ((problem,), (warning,))
    assert error.details[0].fix is Remedy.FORCE


@pytest.mark.parametrize(
    ("on_windows", "target", "fix"),
    [
        (True, "there.csv", "Close it and try again."),
        (True, "new.csv", "Name another."),
        (True, ".", "Name another."),
        (False, "there.csv", "Name another."),
    ],
)
def test_only_a_file_that_windows_may_have_locked_is_to_be_closed(
    monkeypatch, on_windows, target, fix
):
    monkeypatch.setattr(errors, "OPEN_FILES_ARE_LOCKED", on_windows)
    for name in "ours.new", "there.csv":
        Path(name).touch()
    renaming = PermissionError(errno.EACCES, "Access is denied", "ours.new", None, target)
    assert os_problem(renaming, "it can't be written", "Name another.").fix == fix
