import re

import pytest

import fracas
from fracas.core.game.description import find_game
from fracas.games.pow.tactics.plain import Plain
from tests.analysis.output.reports.kit import fight, fighter, foe, hero, reported, text_of

CHARTS = ["Outcomes", "Rounds", "Health by round", "Who falls", "Who deals the damage"]
NAMES = [
    "<script>x</script>",
    "A & B &amp;",
    r"$\oops{$",
    "_Hidden",
    "龍の王",
    "Баба-яга",
    "🐉 Wyrm",
]


@pytest.mark.one_build
def test_a_page_holds_the_whole_answer_and_needs_nothing_else():
    result, page = reported("simulate", "toad-duel", 20)
    assert page.text.startswith(f"ToAd · 20 fights, seed 1 The toll bridge {result}")
    assert page.charts == CHARTS
    assert "playing the first 20 fights again" in text_of(page.chart("Health by round"))
    typical = int(re.search(r"It is fight (\d+) of seed 1", page.text)[1])
    for title, index in (("A typical", typical), ("The worst", result.worst_loss)):
        told = " ".join(fracas.fight("toad-duel", seed=1, index=index).story.split())
        assert told in text_of(page.section(title))
    assert re.search(r"House rules: [^.]*criticals = false", page.text)
    assert page.text.endswith(find_game("toad").notice)
    assert not re.search(r'<script|http|src=|url\(|@import|href="(?!#|data:)', page.source)
    ids = re.findall(r' id="(.*?)"', page.source)
    assert len(ids) == len(set(ids))
    assert reported("simulate", "toad-duel", 20)[1].source == page.source


@pytest.mark.one_build
@pytest.mark.filterwarnings("error")
def test_names_stay_text(capfd):
    everyone = [fighter(name, NAMES[place % 4], 5, 2) for place, name in enumerate(NAMES)]
    _, page = reported("simulate", fight(*everyone, name=NAMES[0]), 3)
    assert page.root.find(".//script") is None
    assert page.root.findtext(".//title") == NAMES[0]
    assert set(NAMES) <= set(page.labels("Who falls"))
    assert [text_of(each) for each in page.chart("Health by round").iter("li")] == NAMES[:4]
    assert "A PC dies" not in page.text
    assert capfd.readouterr().err == ""


@pytest.mark.one_build
def test_a_fight_that_is_never_won_still_has_a_typical_one_and_shows_how_each_is_played():
    class Timid(Plain):
        pass

    encounter = fight(hero(hp=1), foe(targets="nearest", flees_at=0.25))
    _, page = reported("simulate", encounter, 3, tactics={"Foe": Timid})
    assert "Winner: foes, in 1 round." in text_of(page.section("A typical fight"))
    assert page.rows("Seed") == [
        ["Hero", "party", "plain", ""],
        ["Foe", "foes", "custom (Timid)", 'targets = "nearest"\nflees_at = 0.25'],
    ]
    assert [row[-1] for row in page.rows("If the monsters")] == [
        "custom (Timid) tactics, nearest targets",
        "plain tactics, random targets",
        "brute tactics",
    ]


@pytest.mark.one_build
def test_a_crowd_that_only_ever_draws_makes_a_small_page():
    crowd = fight(hero(99, 0), foe(99, 0, count=399), max_rounds=2)
    _, page = reported("simulate", crowd, 1)
    assert {"draw", "100%"} <= set(page.labels("Outcomes"))
    assert "Foe × 399" in page.labels("Who falls")
    assert "No fight was lost." in text_of(page.section("The worst fight"))
    assert 'Up at the end: 1 of side "party", 399 of side "foes".' in page.text
    assert len(page.source) < 100_000


@pytest.mark.one_build
def test_a_stopped_run_plays_no_more_and_says_what_is_missing():
    told = []
    result, page = reported("simulate", fight(), 99, progress=lambda n: told.append(n) or False)
    assert told == [result.fights] == [1]
    assert "The run was stopped early." in page.text
    assert "Health by round is missing, since the run was stopped." in page.text
    assert "the run was stopped: with random targets and as brutes." in page.text
    assert "Winner: party, in 3 rounds." in text_of(page.section("A typical fight"))
