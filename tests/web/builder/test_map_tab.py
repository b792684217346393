import tomllib

from playwright.sync_api import expect

from tests.files.maps.kit import two_rooms
from tests.web.builder.kit import press, save
from tests.web.builder.test_draft_picture import FIGHTERS


def upload_map(page, path):
    with page.expect_file_chooser() as picker:
        press(page, "Upload a map")
    picker.value.set_files(path)


def go_to(page, x, y):
    floor = page.locator(".map-floor")
    floor.scroll_into_view_if_needed()
    box = floor.bounding_box()
    side = box["width"] / int(floor.get_attribute("width"))
    page.mouse.move(box["x"] + x * side, box["y"] + y * side, steps=2)


def drag(page, start, end):
    go_to(page, *start)
    page.mouse.down()
    go_to(page, *end)
    page.mouse.up()


def test_a_map_is_uploaded_drawn_on_and_saved(served, tmp_path):
    (served.folder / "a.toml").write_text(f'game = "pow"\n{FIGHTERS}')
    (crypt := tmp_path / "crypt.dd2vtt").write_text(two_rooms()[:-50])
    page = served.open(f"{served.gm}/build?file=a.toml")
    page.get_by_role("tab", name="Map").click()
    upload_map(page, crypt)
    expect(page.get_by_text("crypt.dd2vtt: it is cut short")).to_be_visible()
    assert not (served.folder / crypt.name).exists()

    crypt.write_text(two_rooms())
    with page.expect_response("**/folder-picture?*") as picture:
        upload_map(page, crypt)
    assert picture.value.headers["content-type"] == "image/jpeg"
    as_the_tv = picture.value.url.replace(served.access.gm, served.access.tv)
    assert page.request.get(as_the_tv).status == 403

    drag(page, (2.5, 2.5), (0.5, 3.5))
    expect(page.get_by_role("button", name="Ada", exact=True).last).to_have_attribute(
        "data-at", "0 3"
    )
    go_to(page, 4, 1.5)
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".map-door")).to_have_attribute("data-kind", "open door")
    page.get_by_role("radio", name="Thin wall").click()
    expect(page.get_by_role("checkbox", name="Snap to the grid")).to_be_visible()
    drag(page, (0.9, 1.1), (3.2, 0.9))
    page.get_by_role("switch", name="Fog of war").click()
    save(page)
    assert tomllib.loads((served.folder / "a.toml").read_text())["grid"] == {
        "from": "crypt.dd2vtt",
        "openings": [{"ends": [[4, 1], [4, 2]], "kind": "open door"}],
        "lines": [[[1, 1], [3, 1]]],
        "fog": True,
    }
