from fracas.games.novus.live import saving
from fracas.games.pow.live import saving as pow_saving
from fracas.games.toad.live import saving as toad_saving
from fracas.table import state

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
        (fight, [*state.FIGHT, *saving.FIGHT, *given.split(), *REBUILT.split()]),
        (fighter, [*state.PLIGHT, *state.COMBATANT, *saving.FIGHTER, *by_hand.split()]),
        (
            fighter.entrant,
            [*state.ENTRANT, *state.PLIGHT, "sheet", "written", "absent", "conditions", "alias"],
        ),
        (fighter.conditions[0], state.CONDITION),
        (fighter.carried[0], saving.CARRIED),
    ]
    for thing, accounted_for in fields:
        assert set(thing.__getstate__()) == set(accounted_for)


def test_every_field_of_a_pow_fight_is_too(sit_at):
    journal = sit_at("pow-duel").table.journal
    with journal.reading():
        fight = journal.stage().fight
    not_saved = f"{GIVEN} {REBUILT} party ploys".split()
    assert set(fight.__getstate__()) == {*state.FIGHT, *pow_saving.save_fight(fight), *not_saved}
    saved = {*state.PLIGHT, *state.COMBATANT, *pow_saving.save_fighter(fight.acting)}
    rebuilt = f"{BY_HAND} lore range_is_secret".split()
    assert set(fight.acting.__getstate__()) == {*saved, *rebuilt} - {"widened_from"}


def test_every_field_of_a_toad_fight_is_too(sit_at):
    journal = sit_at("toad-duel").table.journal
    with journal.reading():
        fight = journal.stage().fight
    not_saved = f"{GIVEN} {REBUILT} anyone_hidden".split()
    assert set(fight.__getstate__()) == {*state.FIGHT, *toad_saving.FIGHT, *not_saved}
    saved = [*state.PLIGHT, *state.COMBATANT, *toad_saving.FIGHTER, *toad_saving.LOSSES]
    assert set(fight.acting.__getstate__()) == {*saved, *BY_HAND.split()}
