"""The GM's screen and the map."""

import re

from playwright.sync_api import expect

from tests.web.fight.kit import Screen, encounter, in_step, seated
from tests.web.kit import PHONE, fits
from tests.web.squares import click_square


def test_an_attack_is_one_click_or_two_keys_and_shows_its_chance(serve):
    (gm,) = seated(serve("pow-duel"))
    gm.type("initiative Kael 99", "initiative Werewolf 1", "dice Kael real")
    gm.press(gm.button("Begin"))
    # 10-25 and 60-94 are 51 of the 100 rolls.
    expect(gm.target("Werewolf")).to_have_accessible_name("Attack Werewolf, 51% to hit")
    gm.press(gm.target("Werewolf"))
    for dice in "6 1", "3 4":
        gm.question.get_by_label("Dice").fill(dice)
        gm.step(lambda: gm.page.keyboard.press("Enter"))
    expect(gm.row("Werewolf")).to_contain_text("29/38")  # 3 + 4 + 2 damage.

    gm.step(lambda: gm.page.keyboard.press("n"))
    gm.page.keyboard.press("a")
    expect(gm.target("Kael")).to_be_focused()
    gm.step(lambda: gm.page.keyboard.press("Enter"))
    expect(gm.log).to_contain_text("Werewolf attacks Kael")


def test_rulings_have_forms_and_conditions_show_their_time(serve):
    (gm,) = seated(serve("novus-duel"))
    gm.type("initiative Orc 99", "start")
    gm.page.get_by_label("Rulings").select_option("Condition")
    gm.form.get_by_label("Ogre").check()
    gm.form.get_by_label("Name").fill("blessed")
    gm.form.get_by_label("Rounds").fill("3")
    gm.press(gm.button("Do it"))
    expect(gm.row("Ogre")).to_contain_text("blessed (3 more turns)")
    expect(gm.form).to_have_count(0)

    gm.row("Ogre").get_by_role("button", name="Ogre", exact=True).click()
    expect(gm.page.get_by_role("dialog")).to_contain_text("Large Club")
    gm.button("Close").click()

    gm.page.get_by_label("Command").fill("damage Nobody 3")
    gm.page.keyboard.press("Enter")
    expect(gm.error).to_contain_text("Nobody")
    expect(gm.page.get_by_label("Command")).to_have_value("damage Nobody 3")


def test_the_chart_follows_the_fight_and_undo_stays_in_view(serve):
    served = serve("novus-duel")
    gm = Screen(served.open(f"{served.gm}/fight", size=PHONE))
    chart = gm.page.get_by_role("region", name="Chance of winning")
    gm.type("start", "damage Orc 500")
    expect(chart).to_contain_text(re.compile(r"orc\s+<1%\s+ogre\s+>99%"))
    chart.scroll_into_view_if_needed()
    expect(gm.button("Undo")).to_be_in_viewport()
    gm.press(gm.button("Undo"))
    expect(chart).to_contain_text(re.compile(r"orc\s+\d+%\s+ogre\s+\d+%"))
    assert fits(gm.page)


def test_the_map_moves_targets_and_shows_a_blast_before_it_is_cast(serve, folder):
    spell = {"name": "Burst", "score": 20, "damage": "5^0", "toll": 1, "range": 20}
    spell["blast"] = {"strength": 20, "radius": 1}
    sword = {"name": "Sword", "hit": 20, "damage": "5^0"}
    sheet = {"vit": 50, "fort": 20, "wounds": 20, "speed": 12, "attacks": [sword]}
    ada = {"name": "Ada", "side": "party", "player": True, "at": [0, 2], "spells": [spell]}
    grub = {"name": "Grub", "side": "foes", "at": [4, 2]}
    file = encounter(folder, "toad", ada | sheet, grub | sheet, grid={"size": [9, 5]})
    gm, ada = seated(serve(file), "Ada")
    gm.type("order Ada before Grub", "questions all all never", "start")
    in_step(gm, ada)

    before = gm.revision
    ada.button("Cast").click()
    ada.form.get_by_label("Spell").select_option("Burst")
    click_square(ada.page, 6, 2)
    # Whole, half and a quarter: three radii, so from column 3 to the map's edge.
    expect(ada.page.locator("[data-mark=blast]")).to_have_attribute("d", re.compile("M3 2h6"))
    assert gm.revision == before
    ada.button("Close").click()

    ada.step(lambda: click_square(ada.page, 3, 2))
    expect(gm.page.locator(".map-token[aria-label=Ada]")).to_have_attribute("data-at", "3 2")
    ada.press(ada.page.locator(".map-token[aria-label=Grub]"))
    expect(gm.log).to_contain_text("Ada attacks Grub")


def test_names_and_notes_are_text(serve, folder):
    sheet = {"hp": 20, "hit_range": "0-99", "attacks": [{"name": "<i>Axe</i>", "damage": "1"}]}
    one = {"name": "<b>Orc</b>", "side": "<u>us</u>", "player": True}
    file = encounter(folder, "pow", one | sheet, {"name": "{{ 6 * 7 }}", "side": "them"} | sheet)
    gm, orc = seated(serve(file), "<b>Orc</b>")
    gm.type("start", "note <img src=x onerror=alert(1)>")
    for each in gm, orc:
        expect(each.log).to_contain_text("<img src=x onerror=alert(1)>")
        expect(each.row("<b>Orc</b>")).to_contain_text("<u>us</u>")
        expect(each.row("{{ 6 * 7 }}")).to_be_visible()
        assert each.page.locator(".fight :is(img, u, i), .fight-row b").count() == 0


def test_a_player_declares_on_their_phone_and_the_gm_waits_for_no_one(serve):
    gm, odo = seated(serve("novus-ambush"), "Odo")
    gm.type("initiative Ogre 99", "start")
    declaring = odo.page.get_by_role("region", name="Declare for Odo")
    odo.press(declaring.get_by_role("button", name="Dodge"))
    expect(gm.row("Odo")).to_contain_text("dodging +3")

    gm.press(gm.target("Brannoc"))
    expect(declaring).to_have_count(0)
    intending = odo.page.get_by_role("region", name="Intend for Odo")
    odo.press(intending.get_by_role("button", name="Block"))
    expect(odo.row("Odo")).to_contain_text("next round: block")
    assert fits(odo.page)
