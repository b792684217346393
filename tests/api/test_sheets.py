from pathlib import Path

import fracas
from fracas.api.sheets import sheet_pages
from tests.analysis.output.reports.kit import fight, foe, hero

SPEW = {"name": "Spew", "damage": "8^4", "tags": ["acid"], "area": "cone 3", "recharge": 0.33}
TROLL = {
    "name": "Troll",
    "regenerates": {"amount": 3, "unless": ["fire", "acid"]},
    "resists": [{"to": "weapon", "unless": ["magic"]}],
    "flight": 6,
    "powers": [SPEW | {"save": "Reflex", "half": True, "uses": 3, "used": 1}],
    "traits": [{"name": "Rally", "when": "bloodied", "chance": 0.5, "healing": 4}],
    "notes": "It fears goats.",
}
SHOUT = {"name": "Shout", "damage": 1, "every": 2, "uses": 2}


def test_a_sheet_gives_abilities_in_its_games_own_unit_and_notation():
    duel = {"game": "toad", "include": ["toad-duel"], "combatants": [TROLL]}
    [page] = sheet_pages(duel, "Troll", None, False)
    has, powers, traits, notes = page.blocks[-4:]
    assert has.rows == [
        ("Regenerates", "3 each turn, unless hurt by fire or acid"),
        ("Resists", "weapon, unless magic"),
        ("Flight", "6 steps"),
    ]
    [(name, now, does)] = powers.rows
    assert (name, now) == ("Spew", "ready, 2 of 3 left")
    assert does == (
        "8^4 burning acid damage; in a cone of 3 steps; a save of Reflex halves the damage; "
        "recharges 33% of turns"
    )
    assert traits.rows == [("Rally", "when first bloodied, 50% of the time", "heals 4")]
    assert notes == "Notes: It fears goats."
    assert page.data["abilities"]["resists"] == [{"to": "weapon", "unless": ["magic"]}]


def test_a_live_sheet_shows_what_is_spent():
    with fracas.play(fight(hero(powers=[SHOUT]), foe()), save="a.fracas", seed=1) as table:
        table.do("use Shout on Foe")
        [shout] = table.do("sheet Hero").page.data["abilities"]["powers"]
    assert (shout["ready"], shout["now"]) == (False, "back in 2 rounds, 1 of 2 left")
    assert fracas.sheet("a.fracas", "Hero")["abilities"]["powers"] == [shout]


def test_a_player_gets_their_own_abilities_but_no_notes_nor_an_opened_foes():
    pit = fight(hero(powers=[SHOUT], notes="Cursed."), foe(resists=["acid"], notes="Bribed."))
    fracas.sheet(pit, report="party.html")
    printed = Path("party.html").read_text(encoding="utf-8")
    assert ("Shout" in printed, "Cursed" in printed) == (True, False)
    with fracas.play(pit, save="a.fracas", seed=1) as table:
        table.do("open Foe")
        seen = str(table.view(as_player="Hero"))
    assert [word for word in ("Shout", "Cursed", "Bribed", "acid") if word in seen] == ["Shout"]
