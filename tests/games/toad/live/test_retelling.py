import json

from tests.games.toad.kit import BOLT, SWORD, foe, hero


def test_a_player_gets_no_figure_of_an_enemys(live):
    secrets = {
        "vit": 7919,
        "fort": 6007,
        "wounds": 5003,
        "speed": 811,
        "muscle": 823,
        "reflex": 827,
    }
    spell = BOLT | {"score": 839, "toll": "853^0", "seconds": 0}
    enemy = foe(**secrets, attacks=[SWORD | {"hit": 857}], spells=[spell], defense={"armor": 863})
    play = live(hero(player=True, vit=4000, wrestling=20), enemy, game="toad")
    play("questions all all computer", "force as Foe cast Bolt on Hero dice 9")
    play("check Foe muscle against 5", "heal Foe 3", "next", "auto", "auto", "auto")
    seen, all_of_it = (json.dumps(play.table.view(name)) for name in ("Hero", None))
    for figure in "7919", "6007", "811", "823", "839", "853", "857", "863":
        assert (figure in seen, figure in all_of_it) == (False, True)


def test_one_who_starts_hidden_is_unseen_until_it_attacks(live):
    play = live(hero(player=True), foe("Lurker", hidden=True), foe(), game="toad")
    play("questions all all never", "next")
    assert "Lurker" not in json.dumps(play.table.view("Hero"))
    play("attack Hero dice 29")
    assert "Lurker attacks Hero with Sword." in play.table.view("Hero")["log"]
