from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.weapons import break_weapon, disarm, draw
from fracas.games.novus.sheets.display import show_fighter
from tests.games.novus.kit import ELEVEN, Scene, character, foe, sheet


def notes(fighter):
    return [row[-1] for row in show_fighter(fighter).blocks[3].rows]


def test_a_rider_has_twice_its_move_until_it_is_unhorsed():
    rider = {"move": 15, "mount": "Lesser Warhorse"}
    assert sheet(**rider)["move"] == 2 * 15
    scene = Scene(character(**rider), foe())
    knock_prone(scene.fight, scene.hero)
    assert ("Move, ft", "15", "") in show_fighter(scene.hero).blocks[0].rows


def test_it_says_what_has_become_of_each_weapon():
    scene = Scene(character(weapons=["Mace", {"name": "Dart", "count": 3}]), foe(defense=11))
    mace, dart, _ = scene.hero.sheet.weapons
    break_weapon(scene.fight, scene.hero, mace)
    draw(scene.fight, scene.hero, dart)
    scene.attack("Dart", dice=ELEVEN)
    disarm(scene.fight, scene.hero)
    assert notes(scene.hero)[0].startswith("broken, ")
    assert notes(scene.hero)[1].startswith("1 carried, 1 dropped, 1 thrown, ")


def test_def_at_the_table_goes_by_what_is_in_hand(live):
    play = live(character(weapons=["Rapier", "Main Gauche", "Greatsword"]), foe())
    assert play.table.do("sheet Hero").page.data["defense"] == 15 + 3
    play("draw Greatsword")
    assert play.table.do("sheet Hero").page.data["defense"] == 15
