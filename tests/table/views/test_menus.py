from fracas.table.state.sight import Sight
from fracas.table.views.menus import Menu
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.table.working_copies import copy_of


def offered(play, action, slot):
    """To the player of the one acting."""
    work = copy_of(play)
    menu = Menu(Sight(work, work.fight.acting.entrant.side), work.fight.acting)
    fields = menu.form(menu.action(action))["fields"]
    return next(each["choices"] for each in fields if each["name"] == slot)


def test_novus_offers_the_weapons_that_suit_each_action(live):
    play = live(novus.character(weapons=["Sling", "Dagger"]), novus.foe())
    assert offered(play, "attack", "weapon")[:2] == ["Sling", "Dagger"]
    assert offered(play, "draw", "weapon")[0] == "Dagger"
    assert offered(play, "reload", "weapon") == offered(play, "pickup", "weapon") == []
    play("attack Foe dice 5 6")
    assert offered(play, "reload", "weapon") == ["Sling"]
    assert offered(play, "attack", "damage_type") == ["slash", "pierce", "bash", "subdue"]


def test_novus_leaves_out_a_spell_with_no_use_left(live):
    spells = [{"name": name, "tn": 10, "healing": "1", "uses": 1} for name in ("Balm", "Salve")]
    play = live(novus.hero(spells=spells), novus.foe())
    play("cast Balm", "next", "next")
    assert offered(play, "cast", "spell") == ["Salve"]


def test_toad_leaves_out_an_unlearned_spell_and_a_bow_in_a_charge(live):
    tome = {"name": "Tome", "spells": [{**toad.BOLT, "name": "Hex"}]}
    me = toad.hero(attacks=[toad.SWORD, toad.BOW], spells=[toad.BOLT], spell_books=[tome])
    play = live(me, toad.foe(), game="toad")
    assert offered(play, "cast", "spell") == ["Bolt"]
    assert "Bow" in offered(play, "attack", "weapon")
    assert "Bow" not in offered(play, "charge", "weapon")
    assert offered(play, "draw", "weapon") == ["Bow"]


def test_pow_offers_the_ploys_that_are_theirs_and_have_a_use_and_a_target(live):
    ploy = {"by": "Hero", "on": "Foe", "success_range": "20-80", "uses": 1, "lose_turns": 1}
    ploys = [
        {**ploy, "name": "Dust"},
        {**ploy, "name": "Net", "on": "Other"},
        {**ploy, "name": "Howl", "by": "Foe"},
    ]
    play = live(pow.hero(), pow.foe(), pow.foe("Other"), game="pow", ploys=ploys)
    assert offered(play, "ploy", "name") == ["Dust", "Net"]
    play("ploy Dust total 5", "damage Other 100")
    assert offered(play, "ploy", "name") == []
