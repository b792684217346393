"""From an upload to a door that opens, with all that a player's browser receives on the way."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.files.maps.kit import two_rooms
from tests.web.builder.kit import part, press
from tests.web.fight.kit import Screen, encounter, in_step
from tests.web.kit import LAPTOP, PHONE, connected, serious_faults, visit
from tests.web.squares import drag

SHEET = {"hits": 40, "defense": 15, "attacks": [{"name": "Club", "bonus": 9, "damage": 6}]}


class Received:
    def __init__(self, page):
        self.texts, self.pictures = [], {}
        page.on("requestfinished", self.keep)
        page.on("websocket", lambda it: it.on("framereceived", lambda e: self.texts.append(str(e))))

    def keep(self, request):
        response = request.response()
        if response.headers.get("content-type", "").startswith("image/jpeg"):
            self.pictures[request.url] = response.body()
        elif "/static/" not in request.url:
            self.texts.append(response.body().decode("latin-1"))

    def has(self, words):
        return any(words in each for each in self.texts)

    def has_magenta(self):
        images = [Image.open(io.BytesIO(each)) for each in self.pictures.values()]
        return any(r - g > 24 for each in images for _, (r, g, _) in each.getcolors(1 << 24))


def token(page, name):
    return page.locator(f".map-token[aria-label={json.dumps(name)}]")


def test_a_map_is_uploaded_and_played_on_and_a_shut_door_keeps_its_room_from_a_phone(
    served, tmp_path
):
    cast = [{"name": "Ada", "player": True} | SHEET, {"name": "Xyzzorth"} | SHEET]
    file = encounter(served.folder, "novus", *cast)
    (upload := tmp_path / "crypt.dd2vtt").write_text(two_rooms(), encoding="utf-8")
    page = served.open(f"{served.gm}/build?file={file}", LAPTOP)
    page.get_by_role("tab", name="Map").click()
    with page.expect_file_chooser() as picker:
        press(page, "Upload a map")
    picker.value.set_files(upload)
    expect(page.locator(".map-pictures image")).to_have_count(1)
    for name, square in ("Ada", (0, 1)), ("Xyzzorth", (7, 1)):
        drag(page, token(page, name), *square)
        expect(token(page, name)).to_have_attribute("data-at", "{} {}".format(*square))
    page.get_by_role("switch", name="Fog of war").click()
    expect(part(page, "Chance of winning").first).to_have_attribute("aria-busy", "false")
    expect(part(page, "Chance of winning").first).to_contain_text("wins")
    press(page, "Start the fight")
    page.wait_for_url("**/fight")
    gm = Screen(connected(page))
    gm.type("initiative Ada 30", "initiative Xyzzorth 1", "start")

    phone = served.open(size=PHONE)
    received = Received(phone)
    seat = served.seat("Ada")
    ada = Screen(visit(phone, seat))
    drag(
        phone,
        token(phone, "Ada"),
        3,
        1,
        lambda: expect(phone.locator(".map-cost")).to_have_text("3 squares, for 2 action points"),
    )
    expect(token(page, "Ada")).to_have_attribute("data-at", "3 1")
    in_step(ada)
    phone.wait_for_load_state("networkidle")
    assert received.pictures
    assert not any([received.has("Xyzzorth"), received.has("6.25"), received.has_magenta()])

    whole = page.locator(".map-pictures image").get_attribute("href")
    assert page.request.get(served.root + whole).headers["content-type"] == "image/jpeg"
    assert phone.request.get(f"{seat}/picture/{whole.rpartition('/')[2]}").status == 404
    assert phone.request.get(served.root + whole.replace(served.access.gm, "x" * 22)).status == 403

    door = phone.locator(".map-floor").bounding_box()
    phone.mouse.click(door["x"] + door["width"] * 4.1 / 8, door["y"] + door["height"] * 1.85 / 4)
    with phone.expect_response("**/picture/*") as opened:
        press(phone, "Open it")
    opened.value.finished()
    expect(token(phone, "Xyzzorth")).to_be_visible()
    in_step(ada)
    assert all([received.has("Xyzzorth"), received.has_magenta()])
    assert serious_faults(phone) == serious_faults(page) == []
