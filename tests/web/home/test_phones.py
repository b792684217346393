import pytest
import segno
from playwright.sync_api import expect

from tests.web.kit import PHONE, connected

SHUT_OUT = "This link doesn't open the table"


@pytest.fixture
def served(serve):
    return serve("novus-ambush")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, *options):
    page.get_by_label(label, exact=True).click()
    for option in options:
        page.get_by_role("option", name=option).click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("option")).to_have_count(0)


def link_for(page, label):
    return page.get_by_role("link", name=f"Link for {label}").get_attribute("href")


def yours(phone):
    return phone.get_by_role("region", name="Yours").locator(".fight-name")


def test_a_seat_holds_whom_the_gm_assigns_and_lasts_into_the_next_fight(served):
    gm = served.open(f"{served.gm}/phones")
    gm.get_by_label("Player's name").fill("Ann")
    choose(gm, "Combatants for the new seat", "Odo")
    press(gm, "Add a seat")
    card = gm.get_by_role("article").filter(has_text="Ann plays")
    expect(card.get_by_text("Not connected")).to_be_visible()
    phone = served.open(link_for(gm, "Ann"), PHONE)
    expect(card.get_by_text("Connected", exact=True)).to_be_visible()
    expect(yours(phone)).to_contain_text(["Odo"])
    choose(gm, "Ann plays", "Tamsin")
    expect(yours(phone)).to_have_count(2)

    press(served.open(served.gm), "Start with the party in novus-goblins")
    expect(phone.get_by_text("Ditch Goblin 1").first).to_be_visible()
    expect(yours(phone)).to_have_count(2)


def test_one_click_seats_those_of_the_party_who_have_no_seat(served):
    served.seat("Odo", "Tamsin", label="Ann")
    gm = served.open(f"{served.gm}/phones")
    press(gm, "Seat the whole party")
    expect(gm.get_by_role("button", name="Seat the whole party")).to_have_count(0)
    seats = {seat.label: seat.combatants for seat in served.access.seats}
    assert seats == {"Ann": ("Odo", "Tamsin"), "Brannoc": ("Brannoc",), "Isaude": ("Isaude",)}


def test_a_seat_with_no_one_in_this_fight_is_pointed_out(served):
    served.seat("Halvard", label="Ann")
    gm = served.open(f"{served.gm}/phones")
    expect(gm.get_by_text("Plays no one in this fight")).to_be_visible()
    choose(gm, "Ann plays", "Odo")
    expect(gm.get_by_text("Plays no one in this fight")).to_be_hidden()
    assert served.access.seats[0].combatants == ("Halvard", "Odo")


def test_a_qr_code_holds_its_own_seats_link(served):
    seats = {name: served.seat(name).removeprefix(served.root) for name in ("Odo", "Tamsin")}
    gm = served.open(f"{served.gm}/phones")
    expect(gm.get_by_role("img", name="QR code")).to_have_count(0)
    press(gm, "Let phones join")
    for label, path in {**seats, "TV": served.tv.removeprefix(served.root)}.items():
        code = gm.get_by_role("img", name=f"QR code for {label}").get_attribute("src")
        link = link_for(gm, label)
        assert link.endswith(f":{served.port}{path}")
        assert code == segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)


def test_revoking_shuts_out_pages_that_are_open_and_no_others(served):
    ann, bo, cy = (served.open(served.seat("Odo", label=name)) for name in ("Ann", "Bo", "Cy"))
    tv, gm = served.open(served.tv), served.open(f"{served.gm}/phones")
    expect(gm.get_by_role("alert").first).to_have_text(
        "Bo plays Odo too. Either can act and answer."
    )
    for page, name in (ann, "Revoke link of Ann"), (bo, "Remove Bo"), (tv, "Revoke link of the TV"):
        expect(page.get_by_text("Brannoc").first).to_be_visible()
        if page is bo:  # It asks first, and a double click takes no other seat.
            gm.get_by_role("button", name=name).dblclick()
            expect(gm.get_by_role("dialog")).to_have_count(1)
            press(gm, "Remove it")
        else:
            press(gm, name)
        expect(page.get_by_text(SHUT_OUT)).to_be_visible()
    expect(gm.get_by_role("link", name="Link for Bo")).to_have_count(0)
    for page in cy, served.open(link_for(gm, "Ann")):
        expect(yours(page)).to_contain_text(["Odo"])


def test_revoking_the_gms_link_moves_this_window_and_shuts_out_the_others(served):
    old = served.gm
    other, gm = served.open(f"{old}/fight"), served.open(f"{old}/phones")
    press(gm, "Revoke link of the GM")
    expect(other.get_by_text(SHUT_OUT)).to_be_visible()
    assert served.gm != old
    expect(gm).to_have_url(f"{served.gm}/phones")
    expect(connected(gm).get_by_role("heading", name="Seats")).to_be_visible()
    assert f"The GM's link is now {served.gm}" in served.output


def test_a_revoked_page_that_stays_open_can_do_nothing(served):
    stubborn, gm = served.open(served.gm), served.open(f"{served.gm}/phones")
    # It will neither reload nor clear itself when told to.
    stubborn.evaluate("void window.socket.off('run_javascript').off('update')")
    press(gm, "Revoke link of the GM")
    gm.wait_for_url(
        lambda url: url == f"{served.gm}/phones" and url not in f"{stubborn.url}/phones"
    )
    press(stubborn, "Start novus-duel")
    # The server takes a socket's messages in order, so this answer comes after the click.
    stubborn.evaluate("window.socket.emitWithAck('ack', {client_id: ''})")
    assert not (served.folder / "novus-duel.fracas").exists()


def test_a_seats_name_is_shown_as_text(served):
    gm = served.open(f"{served.gm}/phones")
    name = '</title><b>Orc</b>" x="'
    gm.get_by_label("Player's name").fill(name)
    press(gm, "Add a seat")
    expect(gm.get_by_role("heading", name=name)).to_be_visible()
    expect(gm.locator("main b")).to_have_count(0)
    expect(served.open(link_for(gm, name))).to_have_title(f"{name} · fracas")


@pytest.mark.one_build
def test_a_seat_plays_an_enemy_only_once_the_gm_says_so(served):
    phone = served.open(f"{served.root}/seat/{served.access.add_seat(['Ogre'], 'Ann')}", PHONE)
    expect(phone.get_by_text("Ogre").first).to_be_visible()
    expect(yours(phone)).to_have_count(0)
    press(served.open(f"{served.gm}/phones"), "Let Ann play Ogre")
    expect(yours(phone)).to_contain_text(["Ogre"])
