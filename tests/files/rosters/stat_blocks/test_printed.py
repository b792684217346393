import re
import textwrap

import pytest

import fracas
from fracas.core.errors import InputError
from fracas.files import read_pasted
from fracas.files.convert.exporting import as_roster, standalone_data
from fracas.files.convert.importing import import_document
from fracas.files.load.loader import load_document
from tests.files.rosters.printed_blocks import BOTH, MOTH, REAVER, SHEETS, sheets_in

pytestmark = pytest.mark.one_build

STORY = "They live in the deep fens, far from any town, and come out by night to raid the farms."


def loaded(text, game=None):
    return load_document(read_pasted(text, "Unnamed", game))


def wrapped(width):
    lines = (textwrap.fill(each, width, break_on_hyphens=False) for each in BOTH.split("\n"))
    return "\n".join(lines)


FORMS = {
    "as printed": BOTH,
    "no blank lines": BOTH.replace("\n\n", "\n"),
    "double spaced": BOTH.replace("\n", "\n\n"),
    "a line each": "\n".join(" ".join(each.split()) for each in (REAVER, MOTH)),
    "a field to a line": re.sub(" (Hits|Move|AR):", r"\n\1:", BOTH),
    "values under labels": re.sub(" ?(Lvl|Hits|DEF): ", r"\n\1:\n", BOTH),
    "no bullets": BOTH.replace("•", ""),
    "colored": re.sub(r"(?m)^.+$", "\x1b[1m\\g<0>\x1b[0m", BOTH),
    "titles for bullets": BOTH.replace("•", "").replace("Regenerates (", "Regeneration: ("),
    "dashes": BOTH.replace("•", "-"),
    "asterisks": BOTH.replace("•", "*"),
    "markdown": re.sub(r"(?m)^(?=Fen|Cinder)", "## ", re.sub(r"\b([A-Z]\w+:)", r"**\1**", BOTH)),
    "in a book": "Bestiary\n\n" + BOTH.replace("Lvl", f"{STORY}\n\nLvl") + f"\n{STORY}\n\n57\n",
    **{f"wrapped at {width}": wrapped(width) for width in (16, 27, 33, 41, 60)},
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_blocks_match_their_source_however_they_were_copied(text):
    encounter = loaded(text)
    assert (encounter.game, sheets_in(encounter)) == ("novus", SHEETS)
    assert [each.rpartition('": ')[2] for each in encounter.warnings] == ["not played: Bite."]


def test_typed_blocks_and_lines_of_ones_own_may_stand_beside_them():
    typed = "{}\nHits: 30  DEF: 18  Side: party\nAttacks: Club +9 (5)\n\n"
    reavers = REAVER.replace("Lvl", "Side: fen\nLvl") + "Count: 2\n\n"
    encounter = loaded(typed.format("Ada") + reavers + typed.format("Bram"))
    sides = [(each.name, each.side) for each in encounter.combatants]
    assert sides == [
        ("Ada", "party"),
        *((f"Fen Reaver {n}", "fen") for n in (1, 2)),
        ("Bram", "party"),
    ]
    assert encounter.find("Fen Reaver").written == SHEETS["Fen Reaver"]


def test_a_lone_block_with_no_name_takes_the_one_given():
    assert sheets_in(loaded(MOTH.removeprefix("Cinder Moth"))) == {"Unnamed": SHEETS["Cinder Moth"]}


def test_they_come_back_the_same_from_import_and_export(tmp_path):
    import_document(read_pasted(BOTH, "", None), tmp_path / "both.toml", False)
    imported = fracas.load(tmp_path / "both.toml")
    (tmp_path / "both.csv").write_text(as_roster(standalone_data(imported)), encoding="utf-8")
    assert sheets_in(imported) == sheets_in(fracas.load(tmp_path / "both.csv")) == SHEETS


@pytest.mark.parametrize(
    ("was", "now", "error"),
    [
        ("Axe (13)", "Axe (1d10)", 'line 5 (Attacks): "14 Battle Axe (1d10)" can\'t be read'),
        ("17(2)/7", "17(2)/7/9", 'line 6 (Con): "17(2)/7/9" is no stat and save'),
        ("DEF: 20", "DEF: high", 'line 4, combatant "Fen Reaver"'),
        ("DEF: 20", "", '"DEF" is missing'),
        ("Hits: 38", "", "(Move): it is given twice"),
    ],
)
def test_a_fault_is_refused_with_its_line(was, now, error):
    with pytest.raises(InputError, match=re.escape(error)):
        loaded(BOTH.replace(was, now))


def test_it_is_refused_for_another_game():
    with pytest.raises(InputError, match='is for "novus", and not for "pow"'):
        loaded(MOTH, "pow")
