from fracas.games.novus.live import saving
from fracas.table import state


def test_every_field_of_a_fight_is_saved_or_else_rebuilt(live):
    """One that is neither would be forgotten between any two commands."""
    play = live()
    play("condition Hero dazed")
    with play.table.journal.reading():
        fight = play.table.journal.stage().fight
    fighter = fight.combatants[0]
    given = "encounter source report house close_quarters forced"
    rebuilt = "combatants board sides sides_up order acting"
    by_hand = "entrant index name side up sheet conditions carried in_hand uses"
    fields = [
        (fight, [*state.FIGHT, *saving.FIGHT, *given.split(), *rebuilt.split()]),
        (fighter, [*state.PLIGHT, *state.COMBATANT, *saving.FIGHTER, *by_hand.split()]),
        (
            fighter.entrant,
            [*state.ENTRANT, *state.PLIGHT, "sheet", "written", "absent", "conditions"],
        ),
        (fighter.conditions[0], state.CONDITION),
        (fighter.carried[0], saving.CARRIED),
    ]
    for thing, accounted_for in fields:
        assert set(thing.__getstate__()) == set(accounted_for)
