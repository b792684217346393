import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import fracas
from fracas.files.io import safe_write
from fracas.table.party.origin import Origin
from fracas.table.table import Table
from tests.table.party.kit import PARTY, RAT, edit, entry, fight, history, settle, text

USUAL = ("damage Ada 12", "award Ada 5 gp", "award Bram 30 xp")


def test_only_what_changed_is_written_and_every_line_of_the_file_stays():
    settle(fight(*USUAL))
    assert (entry("Ada")["health"], entry("Ada")["purse"]) == (50 - 12, {"gp": 10 + 5})
    assert entry("Bram")["xp_earned"] == 30
    assert set(PARTY.splitlines()) - set(text().splitlines()) == {"purse = { gp = 10 }"}
    assert "health = 38\n\n# He joined at the ford.\n[[combatants]]" in text()
    assert history() == ["Rats: broken off in round 1"]
    next_one = fracas.load({"game": "novus", "include": "party.toml", "combatants": [RAT]})
    assert next_one.find("Ada").health == 38


def test_settling_twice_changes_nothing_more_even_from_a_copy_or_with_the_history_cleared():
    shutil.copy(fight(*USUAL), "copy.fracas")
    settle()
    once = text()
    assert not settle().parts
    assert not settle("copy.fracas").parts
    assert text() == once
    edit(once[once.index("[[history]]") :], "")
    assert not settle().parts


def test_taking_it_back_restores_every_byte_and_it_can_be_settled_again(write):
    write("party.toml", PARTY.replace("\n", "\r\n"))
    before = Path("party.toml").read_bytes()
    settle(fight(*USUAL))
    settled = Path("party.toml").read_bytes()
    assert settled.count(b"\n") == settled.count(b"\r\n")
    settle(undo=True)
    assert Path("party.toml").read_bytes() == before
    assert not settle(undo=True).parts
    settle()
    assert Path("party.toml").read_bytes() == settled


def test_taking_it_back_keeps_what_was_edited_since():
    settle(fight(*USUAL))
    edit("gp = 15", "gp = 115")
    edit("defense = 18", "defense = 19")
    settle(undo=True)
    assert "health" not in entry("Ada")
    assert (entry("Ada")["purse"], entry("Bram")["defense"], history()) == ({"gp": 110}, 19, [])


def test_an_edit_made_meanwhile_is_kept_and_totals_add_up():
    fight(*USUAL, "set Bram defense 21")
    edit("gp = 10", "gp = 7, sp = 2")
    edit("defense = 20", "defense = 22  # A ring.")
    settle()
    assert (entry("Ada")["purse"], entry("Ada")["defense"]) == ({"gp": 7 + 5, "sp": 2}, 22)
    assert (entry("Ada")["health"], entry("Bram")["defense"]) == (38, 21)
    assert "# A ring." in text()


@pytest.mark.parametrize(("is_taken", "health"), [(True, 38), (False, 44)])
def test_a_clash_is_shown_and_nothing_is_written_until_it_is_decided(is_taken, health):
    fight(*USUAL)
    edit("hits = 50", "hits = 50\nhealth = 44")
    before = text()
    with pytest.raises(fracas.InputError, match=r"changed Ada\.health too"):
        settle()
    assert text() == before
    settle(then=lambda it: setattr(it.find("ada.health"), "is_taken", is_taken))
    assert (entry("Ada")["health"], entry("Ada")["purse"]) == (health, {"gp": 15})


def test_coins_that_the_gm_may_have_written_in_already_are_a_clash():
    fight(*USUAL)
    edit("gp = 10", "gp = 15")
    with pytest.raises(fracas.InputError, match=r"Ada\.purse\.gp"):
        settle()


def test_a_file_or_a_fight_that_changes_during_the_review_is_not_written_over():
    fight(*USUAL)
    with pytest.raises(fracas.InputError, match="changed elsewhere"):
        settle(then=lambda _: edit("defense = 18", "defense = 19"))

    def play_on(_):
        with Table.open(Path("one.fracas")) as table:
            table.do("damage Ada 1")

    with pytest.raises(fracas.InputError, match="moved on"):
        settle(then=play_on)
    assert history() == []
    settle()
    assert (entry("Ada")["health"], entry("Bram")["defense"]) == (50 - 12 - 1, 19)


def test_the_gm_amends_it_and_a_value_that_the_file_would_refuse_is_refused():
    def amend(settlement):
        settlement.amend("Ada.health", "45")
        settlement.amend("bram.carried.Silver idol.weight", "2.5")
        settlement.amend("Ada.items.salve.used", "2")
        for key, value, fault in [
            ("Ada.health", "lots", "lots"),
            ("Ada.helth", "3", "health"),
            ("Adda.health", "3", "Ada"),
            ("Ada", "3", "names no key"),
            ("Ada.purse.groat", "3", "groat"),
        ]:
            with pytest.raises(fracas.InputError, match=fault):
                settlement.amend(key, value)

    settle(fight(*USUAL), then=amend)
    assert (entry("Ada")["health"], entry("Ada")["items"][0]["used"]) == (45, 2)
    assert entry("Bram")["carried"] == [{"name": "Silver idol", "weight": 2.5}]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("is_an_undo", [False, True])
@pytest.mark.parametrize("source", ["party.toml", "novus-party"])
def test_a_kill_at_any_write_leaves_the_old_file_or_the_new_and_another_try_ends_it(
    monkeypatch, source, is_an_undo
):
    who, file = ("Ada", source) if source == "party.toml" else ("Odo", "my-party.toml")
    fight(f"damage {who} 12", f"award {who} 5 gp", include=[source])
    if is_an_undo:
        settle()

    def content():
        return Path(file).read_bytes() if Path(file).exists() else None

    old, old_save = content(), Path("one.fracas").read_bytes()
    settle(undo=is_an_undo)
    new, seen = content(), set()
    writes = [(Origin, "write"), (safe_write, "sync"), (Path, "replace"), (os, "link")]
    for survived in range(2 * len(writes)):
        Path("one.fracas").write_bytes(old_save)
        Path(file).unlink() if old is None else Path(file).write_bytes(old)
        left = iter(range(survived))

        def dying(write, left=left):
            def wrapped(*arguments):
                if next(left, None) is None:
                    raise Killed
                write(*arguments)
                if next(left, None) is None:
                    raise Killed

            return wrapped

        with monkeypatch.context() as patch:
            for owner, name in writes:
                patch.setattr(owner, name, dying(getattr(owner, name)))
            try:
                settle(undo=is_an_undo)
            except Killed:
                seen.add(content())
        settle(undo=is_an_undo)
        assert content() == new
    assert seen == {old, new}
    assert not Path("my-party-2.toml").exists()


@pytest.mark.parametrize(
    ("source", "said"),
    [("novus-party", "the example novus-party"), ("us.csv", "the roster us.csv")],
)
def test_a_party_from_an_example_or_a_roster_goes_into_a_new_file(write, source, said):
    write("us.csv", "Name,Player,Hits,DEF,Attacks\nOdo,yes,59,15,Club +9 (6)\n")
    write("my-party.toml", "# Another group's.\n")
    [note, _] = settle(fight("damage Odo 9", include=[source])).notes
    assert f"came from {said}, and so will go into a new file, my-party-2.toml" in note
    assert fracas.load("my-party-2.toml").find("Odo").health == 59 - 9
    assert not settle().parts
    settle(fight("damage Odo 1", save="two.fracas", party="my-party-2.toml", include=[source]))
    assert entry("Odo", "my-party-2.toml")["health"] == 59 - 9 - 1


def test_what_an_encounter_amends_is_for_that_fight_only():
    asleep = {"name": "Ada", "defense": 12, "surprised": True}
    settle(fight("damage Ada 12", combatants=[asleep, RAT]))
    assert (entry("Ada")["defense"], entry("Ada")["health"]) == (20, 38)
    assert "surprised" not in text()


def test_a_party_that_is_written_in_its_encounter_is_settled_there(write):
    write("den.toml", PARTY + '[[combatants]]\nname = "Rat"\nhits = 5\ndefense = 10\n')
    with Table.create(fracas.load("den.toml"), Path("one.fracas"), started=True) as table:
        table.do("damage Ada, Rat 3")
    settle()
    assert entry("Ada", "den.toml")["health"] == 47
    assert "health" not in entry("Rat", "den.toml")


def test_one_who_takes_a_sheet_from_elsewhere_loses_for_good_and_its_twin_gains_nothing(write):
    write("base.toml", PARTY)
    cass = 'name = "Cass"\nplayer = true\nfrom = "base.toml"\nkind = "Ada"\n'
    twin = 'name = "Twin"\nplayer = true\nkind = "Bram"\n'
    write("party.toml", f"{PARTY}\n[[combatants]]\n{cass}\n[[combatants]]\n{twin}")

    def amend(settlement):
        settlement.amend("Cass.purse.gp", "")
        settlement.amend("Cass.off_hand", "")

    settle(fight("award Bram 30 xp"), then=amend)
    after = {each.name: each.written for each in fracas.load("party.toml").combatants}
    assert not any(after["Cass"].get("purse", {}).values())
    assert "off_hand" not in after["Cass"]
    assert (after["Bram"]["xp_earned"], after["Twin"].get("xp_earned", 0)) == (30, 0)
    assert (after["Twin"]["hits"], text("base.toml")) == (40, PARTY)


def test_an_ally_from_the_party_s_file_is_settled_and_one_who_has_left_it_is_not(write):
    write(
        "party.toml",
        PARTY + '\n[[combatants]]\nname = "Mule"\nside = "party"\nhits = 30\ndefense = 9\n',
    )
    fight("damage Mule, Bram 4")
    edit('"Bram"', '"Bram the Bold"')
    assert "Bram is no longer in party.toml" in settle().notes[0]
    assert entry("Mule")["health"] == 26


@pytest.mark.parametrize("order", [("two",), ("one", "two"), ("two", "one")])
def test_a_party_carried_from_save_to_save_gains_each_fight_s_coins_once(order):
    fight(*USUAL)
    fight("damage Ada 3", "award Ada 1 gp", save="two.fracas", party="one.fracas")
    for save in order:
        settle(f"{save}.fracas")
    assert (entry("Ada")["health"], entry("Ada")["purse"]) == (50 - 12 - 3, {"gp": 10 + 5 + 1})
    assert len(history()) == 2


def test_a_save_from_before_parties_were_noted_is_settled_once_into_a_new_file():
    with closing(sqlite3.connect(fight(*USUAL))) as connection, connection:
        connection.execute("DELETE FROM facts WHERE key = 'party'")
    assert [each.key for each in settle().changes] == [
        "Ada.health",
        "Ada.purse.gp",
        "Bram.xp_earned",
    ]
    assert entry("Ada", "my-party.toml")["health"] == 38
    assert not settle().parts


def test_a_fight_that_goes_on_after_settling_says_so():
    settle(fight(*USUAL))
    with Table.open(Path("one.fracas")) as table:
        table.do("damage Ada 1")
    assert settle().notes == ["The fight has changed since. Take that back, and settle it again."]


def test_a_character_written_in_below_the_history_is_settled_too(write):
    settle(fight(*USUAL))
    write(
        "party.toml",
        text() + '\n# New.\n[[combatants]]\nname = "Cass"\nplayer = true\nhits = 9\ndefense = 9\n',
    )
    settle(fight("damage Cass 2", save="two.fracas"))
    assert (entry("Cass")["health"], len(history())) == (7, 2)
    assert "# New." in text()


def test_what_is_found_or_spent_under_a_key_that_the_encounter_amends_is_settled():
    items = [{"name": "Salve", "healing": "5", "uses": 3}, {"name": "Oil", "damage": "3"}]
    lent = {"name": "Ada", "items": items, "purse": {"sp": 3}}
    settle(fight("force as Ada cast Salve on Ada", "award Ada 5 gp", combatants=[lent, RAT]))
    assert entry("Ada")["items"] == [{"name": "Salve", "healing": "5", "uses": 3, "used": 1}]
    assert entry("Ada")["purse"] == {"gp": 10 + 5}


def test_wounds_that_the_encounter_starts_them_with_stay_and_are_no_clash():
    hurt = [{"name": name, "health": 20} for name in ("Ada", "Bram")]
    settle(fight("damage Ada 1", combatants=[*hurt, RAT]))
    assert (entry("Ada")["health"], entry("Bram")["health"]) == (20 - 1, 20)


def test_a_change_that_the_edited_file_has_no_room_for_is_a_clash():
    fight(*USUAL)
    edit("hits = 50", "hits = 30")

    def amend(settlement):
        assert [e.key for e in settlement.changes if e.is_taken is None] == ["Ada.health"]
        assert "38 is more than its full 30" in settlement.find("Ada.health").fault
        settlement.amend("Ada.health", "018")

    settle(then=amend)
    assert (entry("Ada")["health"], entry("Ada")["purse"]) == (18, {"gp": 15})


def test_a_second_window_that_is_refused_leaves_the_first_one_s_settling_to_take_back():
    def second(settlement):
        settlement.amend("Ada.purse.gp", "99")
        settle()

    with pytest.raises(fracas.InputError, match="changed elsewhere"):
        settle(fight(*USUAL), then=second)
    settle(undo=True)
    assert text() == PARTY


def test_one_who_joined_leaves_again_when_it_is_taken_back_from_an_edited_file(write):
    write("cass.toml", PARTY.replace("Bram", "Cass"))
    settle(fight("add cass.toml:Cass side party"))
    edit("hits = 50", "hits = 51")
    assert entry("Cass")
    settle(undo=True)
    assert text().strip() == PARTY.replace("hits = 50", "hits = 51").strip()
