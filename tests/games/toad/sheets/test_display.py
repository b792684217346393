from fracas.core.combat.conditions import Condition
from fracas.games.toad import draw
from fracas.games.toad.rules.condition_changes import knock_down
from fracas.games.toad.sheets.display import show_sheet
from tests.games.toad.kit import BOLT, BOW, GUARD, SWORD, Scene, foe, hero


def rows(fighter):
    tables = [each for each in show_sheet(fighter).blocks if not isinstance(each, str)]
    return {row[0]: row[1:] for table in tables for row in table.rows}


def test_it_says_which_defenses_were_taken_from_the_total():
    me = Scene(hero(defense={"total": 8, "grab": 2}), foe()).hero
    assert rows(me)["Prone"] == ("8", "not given: from the Total (house rule)")
    assert rows(me)["Grab"] == ("2", "stated")
    assert show_sheet(me).data["assumed_defenses"] == ["surprise", "prone"]


def test_a_spells_score_is_the_one_that_it_is_cast_at():
    ring = {"name": "Ring", "spells": [BOLT]}
    mage = hero(spells=[BOLT], items=[ring], magic_resistance=3, casting_penalty=2)
    scene = Scene(mage, foe())
    assert [each["score"] for each in show_sheet(scene.hero).data["spells"]] == [20 - 3 - 2, 20]
    scene.cast(29)
    assert rows(scene.hero)["Bolt"][0] == "15"
    assert "against 15 (" in scene.story()


def test_defenses_are_as_conditions_leave_them():
    scene = Scene(hero(), foe(defense=GUARD))
    scene.foe.conditions += [Condition("warded", "defense", 3), Condition("hexed", "actions", -2)]
    knock_down(scene.fight, scene.foe)
    scene.attack(29)
    page = show_sheet(scene.foe)
    assert page.data["defenses"]["surprise"] == scene.defense() == 6 + 3
    assert rows(scene.foe)["Surprise"] == ("9", "4 armor + 2 other, +3 warded")
    assert "knocked down, so attacks meet its Surprise Defense" in page.blocks[-1]
    assert "hexed: −2 to its actions" in page.blocks[-1]


def test_it_shows_what_is_in_hand_and_what_is_broken():
    scene = Scene(hero(attacks=[SWORD, BOW]), foe())
    scene.do(draw, scene.hero.weapon("Bow"))
    scene.hero.destroyed = ("Sword",)
    shown = rows(scene.hero)
    assert (shown["Sword"][-1], shown["Bow"][-1]) == ("destroyed", "range 10, in hand")
