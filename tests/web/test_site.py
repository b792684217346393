"""Which fight is on the table after `fracas table`, with no server."""

from contextlib import closing

import pytest

from fracas.table.table import Table
from fracas.web.home.listing import encounter_item, save_item
from fracas.web.server.folder import Folder
from fracas.web.site import Site
from tests.files.kit import HEAD, entry


def run(folder, file=None):
    """Gives the save that was on the table."""
    site = Site(Folder(folder), network=None)
    with closing(site.room):
        site.reopen_last_fight()
        if file is not None:
            site.open(file)
        return site.current


def test_the_same_command_resumes_an_unfinished_fight_and_another_starts_its_own(folder):
    files = ["novus-ambush", "novus-ambush", "novus-duel", "novus-ambush.fracas", None]
    ambush, duel = "novus-ambush.fracas", "novus-duel.fracas"
    assert [run(folder, file) for file in files] == [ambush, ambush, duel, ambush, ambush]
    assert sorted(Folder(folder).saves()) == [ambush, duel]


def test_the_same_command_starts_afresh_once_the_fight_is_over(folder):
    with Table.open(folder / run(folder, "novus-ambush")) as table:
        table.do("start")
        table.do("end")
    assert run(folder, "novus-ambush") == "novus-ambush-2.fracas"


def test_a_damaged_fight_on_the_table_doesnt_stop_it_starting(folder):
    save = run(folder, "novus-ambush")
    (folder / save).write_bytes(b"torn")
    assert run(folder) is None
    listed = save_item(Site(Folder(folder), network=None), save)
    assert listed.problems[0].cause.startswith("novus-ambush.fracas is not a fracas save")


def test_a_roster_starts_a_fight_in_the_game_that_is_given_and_tells_what_it_left_out(folder):
    (folder / "rats.csv").write_text("Name,Side,Max Health,DEF,Page\nRat,a,3,5,9\nCat,b,4,6,9\n")
    site = Site(Folder(folder), network=None)
    with closing(site.room):
        assert '"Page"' in site.open("rats.csv", "toad")[0]
        assert site.summary("rats.fracas")["game"] == "toad"


@pytest.mark.parametrize("edited", ["den.toml", "party.toml", "house-rules.toml"])
def test_a_file_that_has_changed_since_its_fight_began_is_asked_about(folder, edited):
    def changed():
        site = Site(Folder(folder), network=None)
        with closing(site.room):
            site.reopen_last_fight()
            site.open("den.toml")
            return site.changed, site.current

    files = {
        "den.toml": 'include = ["party.toml"]\n[[combatants]]\nname = "Orc"\nhits = 1',
        "party.toml": '[[combatants]]\nname = "Ann"\nplayer = true\nhits = 1',
    }
    files = {name: f'game = "novus"\n{text}' for name, text in files.items()}
    files["house-rules.toml"] = "[novus]\nattacks_a_round = 1"
    for name, text in files.items():
        (folder / name).write_text(text)
    assert changed() == (None, "den.fracas")
    (folder / edited).write_text(f"# Only a comment.\n{files[edited]}")
    assert changed() == (None, "den.fracas")
    (folder / edited).write_text(files[edited].replace("= 1", "= 2"))
    assert changed() == changed() == (("den.toml", None), "den.fracas")


def test_home_and_start_show_a_files_warnings(folder):
    sheets = entry("A", "player = true", "hits = 9", "extra_hits = 1") + entry("B", "hits = 9")
    (folder / "den.toml").write_text(HEAD + sheets)
    [warning] = encounter_item(Folder(folder), "den.toml").warnings
    with Table.open(folder / run(folder, "den.toml")) as table:
        assert warning.cause in "".join(table.view()["log"])


def test_a_player_who_rolls_their_own_dice_does_so_in_the_next_fight_too(folder):
    site = Site(Folder(folder), network=None)
    site.access.choose_dice(site.access.add_seat(["Odo", "Ogre"]), real=True)
    site.access.add_seat(["Tamsin"])
    rows = site.summary(run(folder, "novus-ambush"))["combatants"]
    assert [each["name"] for each in rows if "real dice" in each["marks"]] == ["Odo"]
