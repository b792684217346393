"""Whatever a parser is given, it reads it or gives our error, which can be printed."""

import csv
import datetime
import io
import json
import tomllib
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas.core.dice.notation import parse_dice
from fracas.core.game.engine import engine_of
from fracas.files.convert.exporting import as_roster, standalone_data
from fracas.files.io.finding import examples
from fracas.files.vary.study_values import StudyValues
from fracas.games.pow.sheets.notation import read_range, shown
from fracas.games.toad.sheets.notation import read_damage
from fracas.table.commands.catalog import actions
from tests.files.rosters.workbooks_kit import ods, unzipped, xls, xlsx, zipped
from tests.mutations import PIECES, Tally, corrupted, mutated, near, renumbered, tried

pytestmark = pytest.mark.one_build

GAMES = ["novus", "toad", "pow"]
FIGHTS = ["novus-gatehouse", "toad-crypt", "pow-moor"]
DUELS = [f"{game}-duel" for game in GAMES]
CELLS = PIECES | st.floats(-1e9, 1e9) | st.booleans() | st.dates(datetime.date(1900, 3, 1))
VALUES = st.recursive(CELLS | st.integers() | st.floats() | st.none(), st.lists, max_leaves=4)

SHORTHAND = {
    "novus": {
        "attacks": "Falchion +16 (10 slash), Bow: +13 (9) range 100 ft; Axe +2 (3) thrown x2",
        "weapons": "Broadsword, Dagger x3, 2 Hand Axes",
        "stats.str": "17 (+2)",
    },
    "toad": {"attacks": "Long sword 20 (8/4) +1 PAR 3; Fist: Hit 19, 9⁴ blunt, range 2 steps"},
    "pow": {
        "attacks": "Trident 2d6+2, Howl (1d4 special) or Bite: 5 damage",
        "treasure": "common 0-40, rare 90 to 99",
    },
}
BLOCKS = [
    "Orc\nHits: 65  DEF: 19  AR: 8  Attacks: Falchion +16 (10), Long Bow +13 (9)",
    "## Ogre\n**Hits** 84; **DEF** 18\nMove: 15 ft\nStr 22 (+4) Con 20\nAttacks:\n- Club +18 (12)\n"
    "\nWolf (Hits 30, DEF 15, Attacks: Bite +9 (6))",
    "Orc\n| Str | Con | Dex |\n|---|---|---|\n| 17 | 16 | 13 |\nHits: 65\tDEF: 19",
    "Werewolf  HP: 38  HR: 10-25, 60-94  Attacks: Bite: 1d10+1; Howl: 1d4",
]
PARTS_THAT_ARE_READ = ("content.xml", "sheet1.xml", "workbook.xml", "styles.xml", ".xml.rels")
ENDINGS = ["", " 5", " 2d6", " with 1 dice 10 7 4", " 3 4", " health 3", " total 9", " prone 2"]


@pytest.fixture
def tally():
    """Shared by all of a test's inputs. A parser that refused every one would otherwise pass."""
    tally = Tally()
    yield tally
    assert tally.accepted > 0, f"All {tally.refused} inputs were refused."


def load_and_show(tally, file):
    with tally.attempt():
        encounter = fracas.load(file)
        for each in encounter.combatants[:3]:
            fracas.sheet(encounter, each.name)
        assert encounter.everyone


@cache
def text_of(example):
    return examples()[example].read_text("utf-8").replace('.toml"', '"')


@cache
def rows_of(example):
    roster = as_roster(standalone_data(fracas.load(example)))
    return list(csv.reader(io.StringIO(roster.lstrip("\ufeff"))))


@st.composite
def odd_rows(draw, cells=PIECES):
    rows = [[*row] for row in rows_of(draw(st.sampled_from([*DUELS, *FIGHTS])))]
    for _ in range(draw(st.integers(0, 3))):
        row = draw(st.sampled_from(rows))
        place = draw(st.integers(0, len(row) - 1))
        row[place] = draw(mutated(str(row[place])) | cells)
    return rows


@tried(100)
@given(near("2d6+3", "d8 - 1", "5", "1000d10000-3d4"))
def test_dice(tally, text):
    with tally.attempt():
        dice = parse_dice(text)
        assert sum(abs(count) for count, _ in dice.terms) <= 1_000
        assert all(1 <= faces <= 10_000 for _, faces in dice.terms)


@tried(150)
@given(near("25-70", "05 to 30, 70–90", "[25, 70]", "1, 2 and 3") | VALUES)
def test_ranges(tally, value):
    with tally.attempt():
        span = read_range(value)
        assert all(0 <= low <= high <= 99 for low, high in span.parts)
        assert read_range(shown(span)).parts == span.parts


@tried(150)
@given(near("8^4", "8/4", "12⁶", "8") | VALUES)
def test_wear_and_tear(tally, value):
    with tally.attempt():
        damage = read_damage(value)
        assert damage.wear >= 0
        assert read_damage(damage.as_written()) == damage


@pytest.mark.parametrize("game", GAMES)
@tried(100)
@given(st.data())
def test_shorthand(tally, game, data):
    key = data.draw(st.sampled_from(list(SHORTHAND[game])))
    with tally.attempt():
        engine_of(game).shorthand.read(key, data.draw(near(SHORTHAND[game][key])))


@tried(150)
@given(text=near(*BLOCKS), suffix=st.sampled_from(["txt", "md"]))
def test_stat_blocks(tally, write, text, suffix):
    load_and_show(tally, write(f"pasted.{suffix}", text))


@pytest.mark.parametrize("example", FIGHTS)
def test_commands(tally, sit_at, example):
    play = sit_at(example)
    with play.table.saved.reading():
        work = play.table.saved.working_copy()
    names = [each.name for each in work.fight.combatants]
    parts = map(st.sampled_from, (list(actions(work.live)), [*names, "all", ""], ENDINGS))
    lines = st.builds("{} {}{}".format, *parts)

    @tried(200)
    @given(lines | lines.flatmap(mutated))
    def give(line):
        with tally.attempt():
            play(line)
        # Back to the start, so that a line that fails will fail again.
        while play.question:
            play("cancel")
        while play.table.saved.cursor.head > start:
            play("undo")

    start = play.table.saved.cursor.head
    give()


VARIED = {
    "Orc.count": "1,2,4..8:2",
    "Brannoc.stats.str": "10..12",
    "Brannoc.armor": "none,Chain,[Chain, Pot Helm]",
    "Ogre.attacks": '[{ name = "Fist", bonus = 3, damage = 2 }]',
    "Ogre.Large Club.bonus": "+3,'4'",
    "rules.boons": "yes,off",
}


@tried(150)
@given(st.data())
def test_what_to_vary(tally, data):
    key, values = data.draw(st.sampled_from(list(VARIED.items())))
    key, _, values = data.draw(mutated(f"{key}={values}")).partition("=")
    with tally.attempt():
        choices = StudyValues([cache(fracas.load)("novus-ambush")], {key: values})
        choices.fights_with({key: each[-1] for key, each in choices.values.items()})[0]


@pytest.mark.parametrize("suffix", ["toml", "json"])
@tried(150)
@given(data=st.data())
def test_encounter_files(tally, write, suffix, data):
    text = text_of(data.draw(st.sampled_from([*DUELS, *FIGHTS])))
    text = json.dumps(tomllib.loads(text), indent=1) if suffix == "json" else text
    changed = data.draw(renumbered(text) | mutated(text) | corrupted(text.encode()))
    load_and_show(tally, write(f"a.{suffix}", changed))


@pytest.mark.parametrize(("suffix", "delimiter"), [("csv", ","), ("csv", ";"), ("tsv", "\t")])
@tried(60)
@given(rows=odd_rows(), data=st.data())
def test_rosters_in_text(tally, write, suffix, delimiter, rows, data):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    text = data.draw(st.just(file.getvalue()) | mutated(file.getvalue()))
    encoded = text.encode(data.draw(st.sampled_from(["utf-8", "utf-16", "cp1252"])), "replace")
    load_and_show(tally, write(f"a.{suffix}", data.draw(st.just(encoded) | corrupted(encoded))))


@st.composite
def mutated_inside(draw, workbook):
    parts = unzipped(workbook)
    name = draw(st.sampled_from([name for name in parts if name.endswith(PARTS_THAT_ARE_READ)]))
    return zipped(parts | {name: draw(mutated(parts[name].decode())).encode()})


@cache
def workbook_of(kind, example):
    """The same on every run, which the time of its saving wouldn't be."""
    data = kind(rows_of(example))
    return data if kind is xls else zipped(unzipped(data) | {"docProps/core.xml": b"<a/>"})


@pytest.mark.parametrize("kind", [xlsx, xls, ods])
@tried(12)
@given(data=st.data())
def test_damaged_workbooks(tally, write, kind, data):
    workbook = workbook_of(kind, data.draw(st.sampled_from(DUELS)))
    # Among so few, every damaged one may be refused, so a whole one is tried too.
    ways = [st.just(workbook), corrupted(workbook)] + [mutated_inside(workbook)] * (kind is not xls)
    load_and_show(tally, write(f"a.{kind.__name__}", data.draw(st.one_of(ways))))


@tried(9)
@given(rows=odd_rows(CELLS), kind=st.sampled_from([xls, ods]))
def test_workbooks_with_odd_cells(tally, write, rows, kind):
    load_and_show(tally, write(f"a.{kind.__name__}", kind(rows)))
