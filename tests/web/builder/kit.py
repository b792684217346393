"""Filling in the builder's forms, as a GM does."""

import re

from playwright.sync_api import expect

from tests.web.kit import connected

# For each game, a sheet's fields and those of its one attack.
HERO = {
    "novus": ({"Hits": 200, "Defense": 25}, {"Name": "Sword", "Bonus": 16, "Damage": 8}),
    "toad": (
        {"VIT": 200, "FORT": 200, "Wounds": 100, "Speed": 20},
        {"Name": "Sword", "Damage": "8^4", "Hit": 27},
    ),
    "pow": ({"HP": 200, "Hit Range": "40-59"}, {"Name": "Sword", "Damage": "1d4+6"}),
}
WEAKLING = {
    "novus": ({"Hits": 70, "Defense": 18}, {"Name": "Bite", "Bonus": 2, "Damage": 1}),
    "toad": ({"VIT": 24, "Speed": 5}, {"Name": "Bite", "Damage": "1^0", "Hit": 10}),
    "pow": ({"HP": 25, "Hit Range": "03-96"}, {"Name": "Bite", "Damage": "1d2"}),
}


def part(page, name):
    return page.get_by_role("group", name=name, exact=True)


def box(within, label):
    return within.get_by_label(label, exact=True).first


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def fill(within, values):
    for label, value in values.items():
        box(within, label).fill(str(value))


def choose(page, within, label, option):
    box(within, label).click()
    page.get_by_role("option", name=option, exact=True).click()


def member(page, name):
    return (
        part(page, "In the fight").locator(".member").filter(has=page.get_by_text(name, exact=True))
    )


def add(page, what, name, side, sheet):
    """`what` is "character" or "monster"."""
    press(page, f"Add a {what}")
    form = part(page, "Form")
    expect(box(form, "Name")).to_have_value(f"New {what}")
    figures, attack = sheet
    fill(form, {"Name": name, "Side": side, **figures})
    press(form, "Add to attacks")
    fill(part(form, "Attacks 1"), attack)
    expect(part(page, "Tallied sheet")).to_contain_text(attack["Name"])


def save(page):
    press(page, "Save")
    expect(page.get_by_text("Saved as")).to_be_visible()


def build_encounter(page, game):
    """From the GM's home page to a fight of Ada and Bram against Grub, who takes a few blows."""
    page.locator(f'a[href$="build?game={game}"]').first.click()
    page.wait_for_url(re.compile("/build"))
    connected(page)
    page.get_by_label("Title of this").fill("Grub's cellar")
    add(page, "character", "Ada", "party", HERO[game])
    add(page, "character", "Bram", "party", HERO[game])
    add(page, "monster", "Grub", "foes", WEAKLING[game])
    save(page)
    press(page, "Start the fight")
    page.wait_for_url(re.compile("/fight$"))
    return connected(page)
