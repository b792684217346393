"""One party over three evenings, in each game, at one table that loses its power on the way."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.web.fight.kit import Screen
from tests.web.kit import PHONE, connected, fits, serious_faults, visit

SHEETS = {
    "novus": 'hits = 50\ndefense = 20\nattacks = [{ name = "Axe", bonus = 9, damage = 6 }]',
    "toad": 'vit = 50\nattacks = [{ name = "Axe", hit = 20, par = 3, damage = "6^2" }]',
    "pow": 'hp = 50\nhit_range = "30-70"\nattacks = [{ name = "Axe", damage = "1d8" }]',
}
PARTY = """\
# The Thursday group.
game = "{game}"
name = "The {game} band"

[[combatants]]
name = "Ada"  # Played by the host.
player = true
{sheet}
items = [{{ name = "Salve", healing = "6", uses = 2 }}]

# He joined at the ford.
[[combatants]]
name = "Bram"
player = true
{sheet}
"""
FIGHT = 'game = "{game}"\ninclude = "{game}-band"\n[[combatants]]\nname = "Grub"\n{sheet}\n'


def press(page, name, within=None):
    (within or page).get_by_role("button", name=name, exact=True).click()


def follow(page, name, heading):
    page.get_by_role("link", name=name, exact=True).or_(
        page.get_by_role("button", name=name, exact=True)
    ).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    connected(page)


@pytest.fixture(scope="module")
def table(serve_once):
    served = serve_once()
    return served, served.open(), served.open(served.seat("Ada"), size=PHONE)


def lay_out(served, game):
    for each in served.folder.glob("*.toml"):
        each.unlink()
    for name, text in (("band", PARTY), ("den", FIGHT)):
        text = text.format(game=game, sheet=SHEETS[game])
        (served.folder / f"{game}-{name}.toml").write_text(text, encoding="utf-8")
    return served.folder / f"{game}-band.toml"


def members(file):
    return {e["name"]: e for e in tomllib.loads(file.read_text(encoding="utf-8"))["combatants"]}


def play(served, page, game, harm):
    visit(page, served.gm)
    press(page, f"Play {game}-den.toml with {game}-band.toml")
    Screen(page).type("start", f"set Ada health {harm}", "end")
    follow(page, "Settle the party", f"into {game}-band.toml")


@pytest.mark.parametrize("game", SHEETS)
def test_three_fights_are_settled_into_the_party_s_file_across_a_restart(table, game):
    served, page, phone = table
    file = lay_out(served, game)
    lines, ada = (
        file.read_text(encoding="utf-8").splitlines(),
        page.get_by_role("group", name="Ada"),
    )
    before = 50
    for evening, (left, amended) in enumerate([(41, 41), (30, 33), (20, 20)], start=1):
        play(served, page, game, left)
        if evening == 2:
            served.restart(kill=True)
            visit(page, page.url)
        expect(ada).to_contain_text(f"{before} →")
        expect(page.get_by_label("Ada health")).to_have_value(str(left))
        page.get_by_label("Ada health").fill(str(amended))
        follow(page, "Accept", f"The {game} band")
        written = file.read_text(encoding="utf-8")
        assert (members(file)["Ada"]["health"], "health" in members(file)["Bram"]) == (
            amended,
            False,
        )
        assert [line for line in written.splitlines() if line in lines and line] == [
            *filter(None, lines)
        ]
        assert len(tomllib.loads(written)["history"]) == evening
        expect(page.locator(".history li")).to_have_count(evening)
        expect(phone.locator(".fight-between")).to_contain_text(str(amended))
        before = amended
    expect(phone.locator(".fight-between")).not_to_contain_text("Bram")
    assert fits(phone)


def test_the_party_is_tended_rested_and_hands_things_round_and_a_fight_is_taken_back(table):
    served, page, _ = table
    file = lay_out(served, "novus")
    play(served, page, "novus", 38)
    press(page, "Add a find for Bram")
    page.get_by_label("What", exact=True).fill("gp")
    page.get_by_label("How many").fill("9")
    press(page, "Add it")
    expect(page.get_by_label("Bram purse: gp")).to_have_value("9")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert serious_faults(page) == []
    follow(page, "Accept", "The novus band")

    press(page, "Accept the tending")
    expect(page.get_by_role("group", name="Ada")).to_contain_text("50 of 50")  # 38, and 6 twice.
    assert members(file)["Ada"]["items"][0]["used"] == 2
    press(page, "Take back the last change")
    expect(page.get_by_role("group", name="Ada")).to_contain_text("38 of 50")
    assert serious_faults(page) == []

    press(page, "Hand over 9 gp from Bram")
    page.get_by_label("How many").fill("4")
    press(page, "Hand it over")
    expect(page.get_by_role("group", name="Ada")).to_contain_text("4 gp")
    assert [each["purse"] for each in members(file).values()] == [{"gp": 4}, {"gp": 5}]

    press(page, "Rest an hour")
    page.get_by_role("dialog").get_by_role("button", name="Accept").dblclick()
    expect(page.locator(".history li")).to_have_count(2)

    visit(page, served.gm)
    page.get_by_role("link", name="Settled").or_(
        page.get_by_role("button", name="Settled")
    ).first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("is settled in")
    follow(connected(page), "Take it back…", "back out of")
    press(page, "Take it back")
    expect(page.get_by_role("alert")).to_contain_text("Bram.purse.gp")  # He has only 5 of the 9.
    page.get_by_role("radio", name="Take 0").click()
    follow(page, "Take it back", "The novus band")
    assert ("health" in members(file)["Ada"], "purse" in members(file)["Bram"]) == (False, False)
    expect(page.locator(".history li")).to_have_count(1)


def test_home_has_the_party_s_chance_in_each_fight_and_in_a_day_and_follows_the_file(table):
    served, page, _ = table
    file = lay_out(served, "pow")
    visit(page, served.gm)
    den, day = (
        page.get_by_role("group", name=f"Chance in {e}") for e in ("pow-den.toml", "the day")
    )

    def figure(group):
        expect(group).to_have_attribute("aria-busy", "false")
        return int(group.locator(".big").inner_text().strip("<>%"))

    for _ in range(2):
        page.get_by_label("Add to the day").click()
        page.get_by_role("option", name="pow-den").click()
        expect(page.get_by_role("option")).to_have_count(0)
    assert figure(den) > 90  # Two against one of their like.
    assert figure(day) > 80
    page.evaluate("""() => new MutationObserver(() => {
        window.wasMarked ||= document.body.innerText.includes("Out of date")
    }).observe(document.body, { subtree: true, childList: true, characterData: true })""")
    file.write_text(file.read_text(encoding="utf-8").replace("hp = 50", "hp = 1"), encoding="utf-8")
    page.wait_for_function("window.wasMarked")
    expect(day.locator(".big")).to_have_text("<1%")
    assert figure(den) < 10
    assert serious_faults(page) == []
