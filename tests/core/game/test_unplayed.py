import pytest

import fracas
from fracas.analysis import odds_page, replay_page
from fracas.core.game.engine import engine_of
from fracas.core.game.sheet_page import live_sheet_page
from fracas.core.live.play import Audience
from fracas.table.views.forecast import moments_of, point_at
from tests.games.novus.kit import foe, hero
from tests.table.kit import sit_down

pytestmark = pytest.mark.one_build

SAID = "Not played: Gaze and Mist (Foe)."
FOE = foe(unplayed=["Gaze", "Mist"], hits=5)
QUICK = {"n": 20, "seed": 1, "jobs": 1}
POW = {"hp": 9, "hit_range": "10-60", "attacks": [{"name": "Claw", "damage": "1d6"}]}


def fight(*others):
    return fracas.load({"game": "novus", "combatants": [hero(player=True), *others]})


@pytest.mark.parametrize(
    "ask",
    [
        lambda e, **keys: fracas.simulate(e, **keys),
        lambda e, **keys: fracas.balance(e, "Foe.hits", 0.5, **keys),
        lambda e, **keys: fracas.study(e, {"Foe.hits": [5, 6]}, **keys),
        lambda e, **keys: fracas.gauntlet([fight(foe(name="Rat", hits=1)), e], **keys),
    ],
)
def test_every_verdict_names_them(ask):
    result = ask(fight(FOE | {"count": 2}), **QUICK)
    data = result.to_dict()
    assert str(result).endswith(SAID)
    assert data["unplayed"] == {"Foe": ["Gaze", "Mist"]}
    assert [each.rpartition('"Foe": ')[2] for each in data["warnings"]] == [
        "not played: Gaze and Mist."
    ]


def test_so_do_one_fight_and_one_attack():
    encounter = fight(FOE)
    assert SAID in replay_page(fracas.fight(encounter, seed=1)).blocks
    assert odds_page(fracas.odds(encounter, "Hero", "Foe")).blocks[0].endswith(SAID)


@pytest.mark.parametrize(
    ("powers", "warnings"), [([], 0), ([{"name": "Call", "summons": "Foe"}], 1)]
)
def test_the_absent_count_only_if_they_can_be_summoned(powers, warnings):
    assert len(fight(foe(name="Witch", powers=powers), FOE | {"absent": True}).warnings) == warnings


def test_a_ploy_can_summon_them_too():
    everyone = [POW | {"name": "Ada"}, POW | {"name": "Imp", "absent": True, "unplayed": "Gaze"}]
    ploy = {"name": "Whistle", "by": "Ada", "success_range": "10-60", "summons": "Imp"}
    encounter = fracas.load({"game": "pow", "combatants": everyone, "ploys": [ploy]})
    assert encounter.warnings[0].endswith('"Imp": not played: Gaze.')


def test_they_come_with_a_sheet_that_is_taken_from_another_file(write):
    book = write(
        "book.csv", 'Name,Hits,DEF,Attacks,Unplayed\nFoe,5,9,none,"Gaze, Mist"\nImp,5,9,none,Wish\n'
    )
    [warning] = fight({"name": "Foe", "from": str(book)}).warnings
    assert warning.endswith("not played: Gaze and Mist.")


def test_at_the_table_only_the_gm_is_told(tmp_path):
    table = sit_down(tmp_path / "a.fracas", hero(player=True), FOE).table
    assert SAID in table.do("odds").page.blocks
    assert table.do("odds Foe").page.blocks[0].endswith(SAID)
    assert point_at(table.path, moments_of(table.saved)[-1]).not_played == SAID
    now = table.working_copy().fight
    pages = {
        each: live_sheet_page(engine_of("novus"), now, now.combatants[1], each) for each in Audience
    }
    assert [each for each in pages if "Gaze" in str(pages[each])] == [Audience.GM]
    table.close()
