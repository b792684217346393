import json
import tomllib

import pytest

import fracas
from fracas.files.io.documents import decode
from tests.files.kit import HEAD, entry, error_in, names

TEXT = HEAD + entry("Éowyn", "hits = 9")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_opens_however_it_was_saved(write, encoding, line_end):
    file = write("fight.toml", TEXT.replace("\n", line_end).encode(encoding))
    assert names(fracas.load(file)) == ["Éowyn"]


@pytest.mark.parametrize("text", [f"\ufeff\ufeff{TEXT}", f"{TEXT}\x1a", f"{TEXT}\0\0"])
def test_marks_and_padding_around_a_file_are_passed_over(write, text):
    assert names(fracas.load(write("fight.toml", text.encode()))) == ["Éowyn"]


def test_a_few_accents_are_not_taken_for_another_alphabet(write):
    data = {"game": "novus", "combatants": [{"name": "Björn", "hits": 9}]}
    text = json.dumps(data, ensure_ascii=False)
    assert names(fracas.load(write("a.json", text.encode("cp1252")))) == ["Björn"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("line", ["hide Óin\n", "note 8³\n", "hide Zoé", "é", "\n", ""])
def test_a_short_line_is_not_misread(line, encoding):
    assert decode(line.encode(encoding)) == line


def test_json_has_the_same_shape(write):
    file = write("fight.json", json.dumps({"$schema": "schema.json", **tomllib.loads(TEXT)}))
    assert fracas.sheet(file, "eowyn")["hits"] == 9


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("side = “orcs”", "curly quotes"),
        ("player = True", "lower case"),
        ("side = orcs", "Put text in quotes"),
        ("hits = 10", "given twice"),
        ("health = −3", "hyphen"),
        ('from = "C:\\Users\\me.toml"', "forward slashes"),
        ("stats = { str = 1,\n con = 2 }", "one line"),
        ('weapons = ["Mace"', "brackets"),
    ],
)
def test_broken_toml_gets_its_line_and_a_fix(write, line, fix):
    message = error_in(write("fight.toml", TEXT + line))
    assert message.startswith("fight.toml, line 5: ")
    assert fix in message


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '{\n"game": "novus",,\n}', "a.json, line 2: this isn't valid JSON"),
        ("a.json", '{"game": "novus", "game": "novus"}', "given twice"),
        ("a.json", '{"max_rounds": NaN}', "NaN is not a number"),
        ("a.json", '{"game": "novus",\n}', "the comma before"),
        ("a.json", "// Orcs\n{}", "no comments"),
        ("a.toml", "```toml", "``` lines"),
        ("a.json", " ", "`game` is missing"),
        ("a.toml", "max_rounds = 7\x1b[2J", "character that can't be seen"),
        ("a.json", "[]", "no table of keys"),
        ("a.json", "[" * 100_000, "limit of 20 deep"),
        ("a.toml", "a = " + "[" * 100_000, "limit of 20 deep"),
        ("a.toml", "a = " + "9" * 9_000, "too many digits"),
        ("a.toml", "a = 0x" + "f" * 9_000, "too many digits"),
        ("a.toml", "#" * 5_000_001, "limit of 5 MB"),
        ("a.toml", b"\x00\x81\xff", "isn't text"),
        ("a.toml", "", "`game` is missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_says_why(write, name, content, message):
    assert message in error_in(write(name, content))


RTF = "{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n\\f0\\fs24 \\cf0 Name,Hits,DEF\\\nOrc,9,9}"


@pytest.mark.parametrize("suffix", [".toml", ".json", ".csv", ".tsv", ".txt", ".md", ".rtf"])
def test_rich_text_is_called_that_under_any_name(write, suffix):
    assert "Make Plain Text" in error_in(write(f"road{suffix}", RTF))


@pytest.mark.parametrize("name", ["road", "road.toml"])
def test_rich_text_is_found_under_the_name_that_textedit_gave_it(write, name):
    write("road.toml.rtf", RTF)
    assert error_in(name).startswith("road.toml.rtf: it is rich text")


@pytest.mark.parametrize("name", ["house-rules.toml", "house-rules.toml.rtf"])
def test_house_rules_in_rich_text_are_not_passed_over(write, name):
    write(name, RTF)
    assert error_in(write("road.toml", TEXT)).startswith(f"{name}: it is rich text")


@pytest.mark.parametrize("name", ["The “Red”, “Mad” Orc", "Orc’s — “Red”", "”Red”, ”Mad”"])
def test_curly_quotes_within_a_name_stand(write, name):
    text = HEAD + entry(name, 'hits = 9 # Not "a”, “b".')
    assert names(fracas.load(write("a.toml", text))) == [name]
