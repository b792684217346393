from datetime import date

import pytest

from fracas.core.errors import InputError
from fracas.core.sheets.values import (
    POUNDS,
    looks_like_a_date,
    read_decimal,
    read_share,
    read_truth,
    read_whole,
)

pytestmark = pytest.mark.one_build

pytestmark = pytest.mark.one_build

POUND = 0.45359237  # In kilograms, by definition.


def refusal(read, *arguments):
    with pytest.raises(InputError) as error:
        read(*arguments)
    return str(error.value)


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (3, ["+3", "+ 3", "3.0", "3,0", "3.00", "03", "\uff13", "\u0663"]),
        (3, [f"{space}3{space}" for space in " \t\xa0\u2009\u202f\u200b\ufeff\u3000"]),
        (-3, [f"{dash}3" for dash in "-\u2010\u2011\u2012–—−\ufe63\uff0d"] + ["− 3,0"]),
        (1200, ["1,200", "1.200", "1 200", "1\u202f200", "1’200", "1,200.0", "1.200,00"]),
        (1_000_000, ["1,000,000", "1.000.000", "1 000 000"]),
    ],
)
def test_a_whole_number_is_read_however_it_is_spelt(meant, spellings):
    assert {repr(read_whole(each)) for each in spellings} == {repr(meant)}


def test_nothing_else_passes_for_a_whole_number():
    wrong = ["3.5", "3,5", "1_0", "1e3", "0x10", "nan", "inf", "", "-", "--3", "3-", "3 4", "3²"]
    for text in (*wrong, "1,20,0", "10-25", "8/4", "½", "3 kg", "25%", "0,250", "9" * 5_000):
        assert "Give a whole number" in refusal(read_whole, text)


def test_a_decimal_has_a_point_or_a_comma():
    meant = {"5,5": 5.5, ".5": 0.5, "0,250": 0.25, "1.125": 1.125, "1.200,5": 1200.5}
    assert {text: read_decimal(text) for text in meant} == meant


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_whole, "1,000", 'could be 1000 or 1. Write "1000" or "1".'),
        (read_whole, "−2.000", 'could be -2000 or -2. Write "-2000" or "-2".'),
        (read_decimal, "1,200", 'could be 1200 or 1.2. Write "1200" or "1.2".'),
        (read_decimal, "1.200 kg", 'could be 1200 or 1.2. Write "1200 kg" or "1.2 kg".'),
    ],
)
def test_an_ambiguous_number_gets_both_readings(read, text, message):
    assert refusal(read, text, POUNDS).endswith(message)


def test_a_weight_is_converted_to_pounds():
    meant = dict.fromkeys(["12", "12 lb", "12lbs.", "12\xa0Pounds", "192 oz"], 12)
    meant |= {"5 kg": 5 / POUND, "5,5 KG": 5.5 / POUND, "500 g": 0.5 / POUND, "2 stone": 28}
    assert {text: read_decimal(text, POUNDS) for text in meant} == pytest.approx(meant)


def test_an_unknown_unit_is_not_passed_over():
    assert '"tons" is no unit' in refusal(read_decimal, "3 tons", POUNDS)
    assert "Give a number" in refusal(read_decimal, "12 st 4 lb", POUNDS)


def test_a_share_may_be_a_percentage():
    assert [*map(read_share, ["35%", "12,5\xa0%", "0,25", 0.5])] == [0.35, 0.125, 0.25, 0.5]


@pytest.mark.parametrize("read", [read_whole, read_decimal, read_share])
def test_a_date_is_never_a_number(read):
    for value in (date(2026, 10, 25), "25.10.", "25.10.2026", "25-Oct"):
        assert "is a date" in refusal(read, value)


def test_true_and_false_have_many_spellings():
    for text in ("yes", "Y", " x\xa0", "TRUE", "1", "1.0", "✓", "✔\ufe0f", "WAHR", "on"):
        assert read_truth(text) is True
    for text in ("No", "n", "FALSE ", "0", "—", "☐", "FAUX", "off"):
        assert read_truth(text) is False
    assert read_truth("maybe") == "maybe"


@pytest.mark.parametrize(
    "texts",
    [
        ["2026-10-25", "2026/8/4", "2026–10–25", "2026-10-25 00:00:00", "2026-10-25T00:00:00Z"],
        ["8/4/2026", "08/04/26", "25.10.2026", "25. 10. 2026", "25.10.", "8/4/2026 12:00 AM"],
        ["25-Oct", "Oct-25", "Oct-70", "4-Aug-26", "25 October", "Oct 25", "October 25, 2026"],
        ["25. Okt", "25-févr.", "25/out", "25.окт", "okt.25", "25 de octubre de 2026"],
        ["10月25日", "2026年10月25日", "10월 25일"],
    ],
)
def test_a_date_is_known_by_its_shape(texts):
    assert [text for text in texts if not looks_like_a_date(text)] == []


def test_figures_and_names_are_not_dates():
    figures = ["8/4", "10-25", "10 to 25", "05-30, 70-90", "2d6-1", "10-5-2", "1.200.000", "25.10"]
    words = ["5 kg", "12 lbs.", "30 feet", "6 steps", "Orc 12", "Orc-2", "2-handed", "May", ""]
    assert [text for text in (*figures, *words) if looks_like_a_date(text)] == []


def test_a_spreadsheets_scientific_notation_is_a_number():
    assert (read_whole("1.2E+01"), read_decimal("2,5E-01")) == (12, 0.25)
