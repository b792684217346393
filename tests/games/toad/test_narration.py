import json
from typing import get_args

import pytest

from fracas.core.events.narration import A_PLAYER, Stranger, Unseen
from fracas.core.events.records import Event, Role
from fracas.games.toad import events
from fracas.games.toad.narration import NARRATION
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


def test_every_event_has_words():
    kinds = {each for each in Event.__subclasses__() if each.__module__ == events.__name__}
    assert kinds
    assert kinds <= set(NARRATION.words)
    for what in get_args(events.What):
        assert NARRATION.tell(events.Told("Hero", what, "3", "Foe"))


@pytest.mark.parametrize(
    ("event", "field", "role"),
    [
        (events.Told("Foe", "draws", "Fangs", ""), "thing", Role.ATTACK),
        (events.Told("Foe", "loses spell", "Howl", ""), "thing", Role.ATTACK),
        (events.Told("Hero", "loses turn", "wolf-struck", ""), "thing", Role.LABEL),
        (events.Told("Foe", "sets pace", "running", ""), "thing", None),
        (events.Told("Foe", "shakes", "", "Other"), "target", Role.COMBATANT),
        (events.Checked("Foe", "Howl", events.Rolled(1, (), 1), True), "purpose", Role.ATTACK),
        (events.Checked("Foe", "Reflex", events.Rolled(1, (), 1), True), "purpose", None),
    ],
)
def test_a_name_can_be_kept_secret_and_a_word_of_the_rules_cant(event, field, role):
    assert event.role_of(field) == role


@pytest.mark.parametrize(
    ("who", "told"),
    [
        ("Foe", "Foe begins to cast Doom on Hero, to go off in 2 rounds."),
        (Stranger("Foe"), "Foe begins to cast Doom on Hero."),
        (Unseen("Someone unseen"), ""),
    ],
)
def test_a_player_is_told_less_of_a_slow_spell_the_less_they_know_its_caster(who, told):
    begun = events.Declared(who, "Hero", "begin", "Doom", (), "", "", None, 2)
    assert NARRATION.tell(begun, A_PLAYER) == told


def test_a_disguise_covers_weapons_spells_tools_and_conditions(live):
    curse = BOLT | {"name": "Wolf howl", "condition": "wolf-struck", "affects": "turn"}
    fangs, focus = SWORD | {"name": "Wolf fang"}, {"name": "Wolf skull", "bonus": 1}
    wolf = foe("Wolf", attacks=[fangs], spells=[curse], focus=[focus], sheathed=True)
    play = live(hero(player=True), wolf, game="toad")
    play("questions all all never", "disguise Wolf as Shepherd", "next", "attack Hero dice 29")
    play("force cast howl on Hero with skull dice 9", "next")
    assert "Hero is wolf-struck, and loses the turn." in play.table.view()["log"]
    seen = play.table.view("Hero")
    assert "wolf" not in json.dumps(seen).lower()
    assert "Shepherd attacks Hero." in seen["log"]
