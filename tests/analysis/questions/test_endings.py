"""Everyone here always hits, so each fight's course is known."""

import fracas
from fracas.analysis.output.pages import combatants_table, replay_page, simulation_page
from tests.analysis.output.reports.kit import fight, foe, hero, reported

DAWN = {"name": "Dawn", "survive": 2}
CALL = [{"name": "Call", "when": "fight starts", "summons": "Rat", "count": 2}]


def simulated(*combatants, **keys):
    return fracas.simulate(fight(*combatants, **keys), 5, seed=1, jobs=1)


def pack(**keys):
    """The Hero fells the Foe in round 1 and a Rat in each of the next two."""
    rat = foe(3, 0, "Rat", absent=True)
    return fight(hero(), foe(3, 0, traits=CALL), rat, **keys)


def test_endings_count_each_goal_and_the_last_side_standing():
    goals = [DAWN, {"name": "Noon", "survive": 9}]
    held, won = simulated(goals=goals), simulated(hero(damage=9), foe(), goals=goals)
    assert held.to_dict()["endings"] == {"Dawn": 5, "Noon": 0, "last standing": 0}
    assert won.endings == {"Dawn": 0, "Noon": 0, "last standing": 5}
    assert str(held).endswith('It is decided by "Dawn" in 100%.')


def test_a_goal_that_is_lost_ends_the_fight_too():
    ward = hero(2, 0, "Ward")
    result = simulated(ward, hero(), foe(99), goals=[{"name": "Guard", "protect": "Ward"}])
    assert (result.endings["Guard"], result.endings_won["Guard"]) == (5, 0)


def test_only_a_fight_with_goals_shows_its_endings():
    def headings(result):
        return [b.columns[0] for b in simulation_page(result, "").blocks if hasattr(b, "columns")]

    plain = simulated()
    assert plain.endings == {"last standing": 5}
    assert "Decided by" not in headings(plain)
    assert "decided" not in str(plain)
    assert "Decided by" in headings(simulated(goals=[DAWN]))


def test_a_wave_that_never_came_has_not_fled():
    cast = hero(), foe(), foe(name="Late", arrives=7)
    result = simulated(*cast, goals=[DAWN])
    assert (result.combatants[2].gone, result.combatants[2].never_came) == (0, 1)
    assert {"Flees", "Never comes"} & {*combatants_table(result).columns} == {"Never comes"}
    replay = fracas.fight(fight(*cast, goals=[DAWN]), seed=1)
    assert (replay.to_dict()["ending"], replay.never_came) == ("Dawn", ["Late"])
    assert replay_page(replay).blocks[1].rows[2][-1] == "never came"


def test_the_captured_are_counted():
    result = simulated(hero(), foe(player=True), goals=[{"name": "Alive", "capture": "Foe"}])
    assert result.endings_won["Alive"] == 5
    assert (result.combatants[1].captured, result.combatants[1].dead) == (1, 0)


def test_the_summoned_have_a_row_for_each_kind():
    result = fracas.simulate(pack(), 5, seed=1, jobs=1)
    [rats] = result.summoned
    assert (rats.name, rats.side, rats.number, rats.down) == ("Rat", "foes", 2, 1)
    assert rats.damage_taken == 3
    assert combatants_table(result).rows[-1][0] == "Rat, each of 2 summoned"
    assert len(fracas.fight(pack(), seed=1).to_dict()["combatants"]) == 4


def test_a_party_can_start_as_a_wave_and_so_can_everyone():
    late = simulated(hero(arrives=3), foe())
    assert (late.chance(), late.rounds) == (1, {2 + 3: 5})
    assert simulated(hero(arrives=3), foe(arrives=4)).rounds == {3 + 3: 5}


def test_a_report_takes_goals_waves_and_the_summoned():
    fought = pack(goals=[DAWN])
    fought["combatants"].append(foe(name="Late", arrives=7))
    _, page = reported("simulate", fought, 4)
    assert "Decided by" in page.text
    assert "Never came: Late" in page.text
    assert "Rat, summoned" in page.labels("Who falls")
    assert page.text.count("Rat 2") > 1
