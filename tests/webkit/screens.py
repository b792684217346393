"""The table in WebKit. Only scripts/test-webkit runs this, since its name isn't a test file's."""

from contextlib import closing

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.files.maps.kit import export
from tests.web.kit import DESK, PHONE
from tests.webkit.kit import Listened, webkit

# Selenium gives this warning about its own call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

FORD = """
game = "novus"
name = "The ford"
grid = { size = [8, 5] }

[[combatants]]
name = "Ada"
side = "party"
player = true
at = [3, 2]
hits = 40
defense = 20
attacks = [{ name = "Sword", bonus = 14, damage = 5 }]

[[combatants]]
name = "Ka'thul"
side = "foes"
at = [4, 2]
hits = 60
defense = 19
armor_rating = 2
attacks = [{ name = "Bite", bonus = 5, damage = 5 }]
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with closing(Listened(tmp_path_factory.mktemp("table") / "served")) as served:
        (served.folder / "ford.toml").write_text(FORD)
        yield served.start()
    served.check()


@pytest.fixture
def window(tmp_path_factory):
    def window(name, size, left):
        folder = tmp_path_factory.mktemp(name)
        with webkit(folder, size, left) as opened:
            yield opened
            opened.photograph(folder / "last.png")
            assert opened.errors() == []

    return window


@pytest.fixture
def gm(window):
    yield from window("gm", DESK, left=0)


@pytest.fixture
def phone(window):
    yield from window("phone", PHONE, left=DESK["width"])


def test_a_player_takes_a_turn_on_a_phone(served, gm, phone):
    gm.visit(served.gm)
    gm.press("Start ford.toml")
    for line in "initiative Ada 20", "initiative “Ka’thul” –1", "start":
        with gm.step():
            gm.type(".fight-command input", line)
    gm.visit(f"{served.gm}/phones")
    gm.press("Seat the whole party")
    phone.visit(gm.find("a", "Link for Ada").text)
    gm.visit(f"{served.gm}/fight")

    phone.find(".fight-now", "Your turn")
    phone.press("More")
    with phone.step():
        phone.press("I roll my own dice", "label")
    phone.press("Map")
    phone.press("Zoom in")
    phone.press("Ka'thul", ".map-token")
    with phone.step():
        phone.press("Do it")
    with phone.step():
        phone.type(".fight-question input", "9 8")
    # 9 + 8 + 14 beats 19 by 12, which earns a Boon Point. The first option declines it.
    phone.find(".fight-question", "Boon")
    assert phone.fits()
    with phone.step():
        phone.press("", ".fight-answers button")
    damage = 5 + 12 - 2
    phone.find(".fight-latest", f"{damage} damage")
    gm.find(".fight-row", f"{60 - damage}/60")

    phone.press("End turn")
    for each in phone, gm:
        each.find(".fight-now", "Ka'thul's turn")
        each.find(".map-pane svg")
        assert each.fits()


def test_a_token_is_dragged_over_a_picture_under_fog(served, gm, phone):
    (served.folder / "crypt.dd2vtt").write_text(export((8, 5)))
    crypt = FORD.replace("size = [8, 5]", 'from = "crypt.dd2vtt", fog = true')
    (served.folder / "crypt.toml").write_text(crypt)
    gm.visit(served.gm)
    gm.press("Start crypt.toml")
    for line in "initiative Ada 20", "initiative Ka'thul 1", "start":
        with gm.step():
            gm.type(".fight-command input", line)
    phone.visit(served.seat("Ada"))
    phone.find(".map-pictures image")
    side = phone.width_of(phone.find(".map-floor")) / 8
    mouse = phone.pointer_at(phone.find(".map-token", "Ada")).click_and_hold()
    mouse.move_by_offset(-side, 0).move_by_offset(-side, 0).perform()
    phone.find(".map-cost", "2 squares")
    with phone.step():
        ActionChains(phone.browser).release().perform()
    gm.find(".fight-latest", "Ada moves 2 squares")


def test_a_file_is_uploaded_from_home_and_opens_in_the_builder(served, gm, write, tmp_path):
    gm.visit(served.gm)
    picker = gm.browser.find_element(By.CSS_SELECTOR, "input[type=file]")
    picker.send_keys(str(tmp_path / write("weir.toml", FORD)))
    gm.press("Edit weir.toml", "a")
    gm.find(".member", "Ka'thul")
    gm.connected()
    gm.press("Balance", "[role=tab]")
    gm.find("button", "Simulate")
    gm.press("Map", "[role=tab]")
    gm.find(".map-pane svg")
    assert gm.fits()


def test_an_error_in_a_script_would_be_noticed(served, gm):
    gm.visit(served.gm)
    script = "Object.assign(document.createElement('script'), {text: 'noSuchFunction()'})"
    gm.run(f"document.head.append({script})")
    gm.visit(f"{served.gm}/rules")
    (error,) = gm.errors()
    assert "noSuchFunction" in error
