"""The map in a real browser, on the GM's fight screen."""

import pytest
from playwright.sync_api import expect

import fracas
from fracas.table.table import Table
from tests.games.toad.kit import BOW, SWORD, foe, hero
from tests.web.kit import DESK
from tests.web.squares import click_square, squares_marked

FLASK = {**BOW, "name": "Flask", "blast": {"strength": 20, "radius": 1}}
ORC = "<b>Orc</b> 12"


@pytest.fixture
def open_map(serve, folder):
    def open_map(size=DESK, grid=(12, 8), x=0, **options):
        everyone = [
            hero(at=[x + 6, 3], spm=2, attacks=[SWORD, FLASK]),
            hero("Old Friend", at=[x + 4, 5]),
            foe(ORC, at=[x + 5, 5]),
            foe("Fallen", at=[x + 6, 2]),
        ]
        ground = {"size": list(grid), "walls": [[x + 7, 3], [x + 8, 3]]}
        encounter = fracas.load({"game": "toad", "combatants": everyone, "grid": ground})
        with Table.create(encounter, folder / "map.fracas", seed=1) as table:
            for line in (
                "questions all all never",
                "initiative Hero 99",
                "start",
                "damage Fallen 999^999",
                f"force as {ORC} attack Old Friend dice 29",
            ):
                table.do(line)
        served = serve(folder / "map.fracas")
        page = served.open(f"{served.gm}/fight", size, **options)
        expect(token(page, "Hero")).to_have_attribute("aria-current", "true")
        return page

    return open_map


def token(page, name):
    return page.locator(".battle-map").get_by_role("button", name=name, exact=True)


def test_it_shows_tokens_and_marks_and_takes_clicks_and_keys(open_map):
    page = open_map()
    assert page.locator(".map-token text").all_text_contents() == ["He", "OF", "b12", "Fa"]
    expect(token(page, ORC).locator("title")).to_have_text(ORC)
    shapes = [token(page, n).locator(".map-body").get_attribute("d") for n in ("Hero", ORC)]
    assert shapes[0] != shapes[1]
    assert squares_marked(page, "flanks") == {(6, 5)}
    near, far = squares_marked(page, "reach"), squares_marked(page, "far")
    assert {(4, 1), (6, 2), (6, 5)} <= near
    assert {(6, 0), (3, 3)} <= far
    assert not near & far
    assert not {(7, 3), (8, 3), (6, 3), (5, 5)} & (near | far)

    click_square(page, 6, 2)  # Where the fallen one lies.
    expect(token(page, "Hero")).to_have_attribute("data-at", "6 2")
    expect(token(page, "Fallen").locator(".map-cross")).to_be_visible()

    page.get_by_role("application", name="Map").press("ArrowLeft")
    expect(page.locator(".map-told")).to_have_text("Square 5 2, can move here")
    page.keyboard.press("Enter")
    expect(token(page, "Hero")).to_have_attribute("data-at", "5 2")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("region", name="Stat block").locator("h2")).to_have_text(ORC)
