"""After any one slip, a roster or a stat block is the same encounter as before, or is refused."""

import csv
import io
import random
from collections import Counter

import pytest

import fracas

pytestmark = pytest.mark.one_build

TRIES = 40
ROSTERS = {
    "novus": """Name,Side,Player,Count,Hits,DEF,AR,Str,Con,Weapons,Attacks,Notes
        Hale,party,yes,,70,21,7,,,,Broadsword +15 (11),
        Wren,party,yes,,,,3,14,12,"Rapier, Dagger x3",,keeps watch
        Orc,foes,no,3,65,19,8,17,16,,"Falchion +16 (10), Long Bow +13 (9) range 100 ft",
        Cave Ogre,foes,,,120,19,4,,,,Club +14 (12 bash),smells of goat""",
    "toad": """Name,Side,Player,Count,Vit,Fort,Wounds,Total Defense,Speed,Attacks,Notes
        Hild,party,yes,,24,20,14,8,12,"Long sword 20 (8/4) PAR 3, Fist 15 (3/1)",
        Skeleton,foes,no,4,12,10,8,3,9,Rusty axe 16 (6/3),rattles
        Hill Troll,foes,,,40,18,20,6,8,Claw 19 (9/2) natural,""",
    "pow": """Name,Side,Player,Count,HP,Hit Range,Luck,Attacks,Notes
        Kael,party,yes,,30,25-70,3,Trident 2d6+2,owes money
        Gremlin,foes,no,4,8,40-80,1,Sharp Nails 1d4,
        Moor Wolf,foes,,,38,"10-25, 60-94",,"Bite 1d10 + 1, Howl 1d4 special",hunts by night""",
}
# A blank under these is no slip.
HAVE_DEFAULTS = {"Count", "Player", "AR", "Str", "Con", "Fort", "Wounds", "Speed", "Luck"}


def rows_of(game):
    return list(csv.reader(map(str.strip, ROSTERS[game].splitlines())))


def as_roster(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


def as_blocks(rows, dropped=None):
    """Each has its name, a line of figures, and a line for each of the rest."""
    header, *body = rows
    blocks = []
    for row, whole in zip(body, (dropped or rows)[1:], strict=True):
        name, *figures = zip(header, row, whole, strict=True)
        given = [(f"{label}: {value}", len(was) < 6) for label, value, was in figures if was]
        short = "  ".join(text for text, is_short in given if is_short)
        blocks.append([name[1], short, *(text for text, is_short in given if not is_short)])
    return "\n\n".join(map("\n".join, blocks))


def written(rows, form, clean):
    return as_roster(rows) if form == "csv" else as_blocks(rows, clean)


def blank(rows, form, dice):
    clean = [[*row] for row in rows]
    row = dice.choice(rows[1:])
    places = [n for n, cell in enumerate(row) if cell and rows[0][n] not in HAVE_DEFAULTS]
    row[dice.choice(places)] = ""
    return written(rows, form, clean)


def misspelt_header(rows, form, dice):
    place = dice.randrange(len(rows[0]))
    word = rows[0][place]
    at, letter = dice.randrange(len(word) - 1), dice.choice("aeinorstz")
    before, here, following, after = word[:at], word[at], word[at + 1], word[at + 2 :]
    middle = dice.choice([here, following + here, here + letter, here + letter + following])
    if form == "txt" and dice.random() < 0.5:  # In only one of the blocks.
        return as_blocks(rows).replace(f"{word}:", f"{before}{middle}{after}:", 1)
    rows[0][place] = before + middle + after
    return written(rows, form, None)


def shifted_cell(rows, form, dice):
    """By a stray comma, by one that is missing, or by a pair of quotes that is."""
    row = dice.choice(rows[1:])
    place, way = dice.randrange(len(row)), dice.randrange(3)
    if way == 0:
        row.insert(place, "")
    elif way == 1 and "" in row[:-1]:
        row.remove("")
    else:
        row[:] = ",".join(row).split(",") if any("," in cell for cell in row) else ["", *row]
    return as_roster(rows)


def wrapped_line(rows, form, dice):
    text = written(rows, form, None)
    at = dice.choice([at for at, letter in enumerate(text) if letter in " ,"])
    return f"{text[: at + 1]}\n{text[at + 1 :]}"


def fight_in(file):
    """A note changes no fight."""
    fight = fracas.load(file)
    return fight.game, [
        (e.name, e.side, e.player, e.health, e.written | {"notes": ""}) for e in fight.everyone
    ]


@pytest.mark.parametrize("game", ROSTERS)
@pytest.mark.parametrize(
    ("form", "slip"),
    [
        *(("csv", slip) for slip in (blank, misspelt_header, shifted_cell, wrapped_line)),
        *(("txt", slip) for slip in (blank, misspelt_header, wrapped_line)),
    ],
)
def test_one_slip_changes_nothing_or_is_refused(write, record_property, game, form, slip):
    clean = fight_in(write("clean.csv", as_roster(rows_of(game))))
    assert fight_in(write(f"clean.{form}", written(rows_of(game), form, None))) == clean
    counts, misread = Counter(), []
    for seed in range(TRIES):
        text = slip(rows_of(game), form, random.Random(seed))
        try:
            is_clean = fight_in(write(f"slip.{form}", text)) == clean
        except fracas.InputError:
            counts["refused"] += 1
        else:
            counts["clean"] += is_clean
            misread += [] if is_clean else [text]
    record_property("counts", dict(counts))
    print(game, form, slip.__name__, dict(counts))
    assert not misread, "\n-----\n".join(dict.fromkeys(misread))
    # A stat block may wrap anywhere, so refusing every one would be no way to pass.
    assert counts["clean"] > TRIES / 2 or (form, slip) != ("txt", wrapped_line)
