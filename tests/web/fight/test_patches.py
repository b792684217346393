from fracas.web.fight.patches import patch_between

OLD = {"round": 1, "combatants": [{"health": 5}, {"health": 6}], "log": ["a", "b", "c"]}


def test_nothing_is_sent_for_no_change():
    assert patch_between(OLD, dict(OLD)) == {}


def test_only_the_changed_row_and_the_new_lines_are_sent():
    new = OLD | {"combatants": [{"health": 5}, {"health": 2}], "log": ["a", "b", "c", "d"]}
    assert patch_between(OLD, new) == {
        "set": {},
        "rows": {"combatants": [[1, {"health": 2}]]},
        "log": {"kept": 3, "lines": ["d"]},
    }


def test_a_log_is_sent_from_where_it_was_undone():
    assert patch_between(OLD, OLD | {"log": ["a"]})["log"] == {"kept": 1, "lines": []}
    assert patch_between(OLD, OLD | {"log": ["a", "x"]})["log"] == {"kept": 1, "lines": ["x"]}


def test_a_newcomer_replaces_all_the_rows():
    everyone = [*OLD["combatants"], {"health": 7}]
    assert patch_between(OLD, OLD | {"combatants": everyone}) == {"set": {"combatants": everyone}}
