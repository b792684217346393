from fracas.games.novus.live import saving
from fracas.games.pow.live import saving as pow_saving
from fracas.games.toad.live import saving as toad_saving
from fracas.table.state import snapshot

GIVEN = "encounter source report house forced loot"
REBUILT = "combatants board sides sides_up order acting"
BY_HAND = "entrant index name side up sheet conditions"


def test_every_field_of_a_fight_is_saved_or_else_rebuilt(live):
    """One that is neither would be forgotten between any two commands."""
    play = live()
    play("condition Hero dazed")
    with play.table.journal.reading():
        fight = play.table.journal.stage().fight
    fighter = fight.combatants[0]
    given, by_hand = f"{GIVEN} close_quarters", f"{BY_HAND} carried in_hand uses"
    fields = [
        (fight, [*snapshot.FIGHT, *saving.FIGHT, *given.split(), *REBUILT.split()]),
        (fighter, [*snapshot.PLIGHT, *snapshot.COMBATANT, *saving.FIGHTER, *by_hand.split()]),
        (
            fighter.entrant,
            [
                *snapshot.ENTRANT,
                *snapshot.PLIGHT,
                "sheet",
                "written",
                "absent",
                "conditions",
                "alias",
            ],
        ),
        (fighter.conditions[0], snapshot.CONDITION),
        (fighter.carried[0], saving.CARRIED),
    ]
    for thing, accounted_for in fields:
        assert set(thing.__getstate__()) == set(accounted_for)


def test_every_field_of_a_pow_fight_is_too(sit_at):
    journal = sit_at("pow-duel").table.journal
    with journal.reading():
        fight = journal.stage().fight
    not_saved = f"{GIVEN} {REBUILT} party ploys".split()
    assert set(fight.__getstate__()) == {*snapshot.FIGHT, *pow_saving.save_fight(fight), *not_saved}
    saved = {*snapshot.PLIGHT, *snapshot.COMBATANT, *pow_saving.save_fighter(fight.acting)}
    rebuilt = f"{BY_HAND} lore range_is_secret".split()
    assert set(fight.acting.__getstate__()) == {*saved, *rebuilt} - {"widened_from"}


def test_every_field_of_a_toad_fight_is_too(sit_at):
    journal = sit_at("toad-duel").table.journal
    with journal.reading():
        fight = journal.stage().fight
    not_saved = f"{GIVEN} {REBUILT} anyone_hidden".split()
    assert set(fight.__getstate__()) == {*snapshot.FIGHT, *toad_saving.FIGHT, *not_saved}
    saved = [*snapshot.PLIGHT, *snapshot.COMBATANT, *toad_saving.FIGHTER, *toad_saving.LOSSES]
    assert set(fight.acting.__getstate__()) == {*saved, *BY_HAND.split()}
