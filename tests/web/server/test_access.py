import json
import os
from base64 import urlsafe_b64decode

import pytest

from fracas.core.errors import InputError
from fracas.web.server.access import Access, Holder, Role
from fracas.web.server.settings import NAME, SettingsFile


@pytest.fixture
def access(folder):
    return Access(SettingsFile(folder))


def test_each_link_has_its_own_token_of_128_bits(access, tmp_path):
    elsewhere = Access(SettingsFile(tmp_path))
    tokens = [access.gm, access.tv, access.add_seat(), access.add_seat(), elsewhere.gm]
    assert len(set(tokens)) == 5
    assert {len(urlsafe_b64decode(f"{token}==")) * 8 for token in tokens} == {128}


def test_tokens_and_seats_survive_a_restart(access, folder):
    seat = access.add_seat(["Odo", "Tamsin"], "Ann")
    again = Access(SettingsFile(folder))
    assert again.holder(access.gm).role is Role.GM
    assert again.holder(access.tv).role is Role.TV
    assert again.holder(seat) == Holder(Role.SEAT, "Ann", ("Odo", "Tamsin"))


def test_a_near_miss_is_no_token(access):
    for token in "", access.gm[:-1], access.gm + "A", access.gm.swapcase(), "é" * 22, "\ud800":
        assert access.holder(token) is None


def test_revoking_replaces_one_token_and_leaves_the_rest(access, folder):
    tokens = [access.gm, access.tv, access.add_seat(["Odo"]), access.add_seat(["Tamsin"])]
    holders = [access.holder(each) for each in tokens]
    other_server = Access(SettingsFile(folder))
    for place, old in enumerate(tokens):
        tokens[place] = access.revoke(old)
        assert other_server.holder(old) is None
        assert [other_server.holder(each) for each in tokens] == holders


def test_a_seat_that_is_gone_cant_be_changed(access):
    seat = access.add_seat()
    access.remove_seat(seat)
    assert access.holder(seat) is None
    with pytest.raises(InputError, match="revoked already"):
        access.assign(seat, ["Odo"])


def test_seats_are_told_apart_by_name(access):
    for combatants in ["Odo"], ["Odo"], []:
        access.add_seat(combatants)
    with pytest.raises(InputError, match='a seat called "Odo" already'):
        access.add_seat([], " Odo ")
    assert [seat.label for seat in access.seats] == ["Odo", "Seat 1", "Seat 2"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes.")
def test_only_its_owner_can_read_the_file(access, folder):
    access.add_seat()
    assert [(each.name, each.stat().st_mode & 0o777) for each in folder.iterdir()] == [
        (NAME, 0o600)
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("{", "it is damaged"),
        (json.dumps({"format": 1, "gm": "", "tv": ""}), "it is damaged"),
        (json.dumps({"format": 2}), "from a newer fracas"),
    ],
)
def test_a_file_that_cant_be_used_is_reported_and_left_alone(access, folder, text, complaint):
    gm = access.gm
    (folder / NAME).write_text(text)
    with pytest.raises(InputError, match=complaint):
        SettingsFile(folder)
    assert (folder / NAME).read_text() == text
    assert access.holder(gm).role is Role.GM  # A server that is running carries on.


def test_a_change_that_cant_be_written_is_not_made(access, folder, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        access.add_seat()
    assert access.seats == []
    assert [each.name for each in folder.iterdir()] == [NAME]


def test_a_ticket_works_once_and_not_for_long(access, monkeypatch):
    first, second = access.ticket_to("/gm/x/fight"), access.ticket_to("/gm/x")
    assert [access.use_ticket(first), access.use_ticket(first)] == ["/gm/x/fight", None]
    monkeypatch.setattr("fracas.web.server.access.monotonic", lambda: float("inf"))
    assert access.use_ticket(second) is None


def test_an_enemy_is_given_for_one_fight_and_until_it_is_taken_off_the_seat(access):
    seat = access.add_seat(["Wolf", "Orc"])
    access.give_enemies(seat, ["Wolf"], "den")
    access.give_enemies(seat, ["Orc"], "den")
    access.assign(seat, ["Orc"])
    assert access.holder(seat).enemies == {"den": ("Orc",)}
    access.give_enemies(seat, ["Orc"], "moor")
    assert list(access.holder(seat).enemies) == ["moor"]
