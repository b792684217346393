import base64
import io
from pathlib import Path

from PIL import Image

from tests.analysis.output.reports.kit import fight, foe, hero, reported, text_of
from tests.files.maps.kit import two_rooms

TITLE = "Where the falls happen"


def test_each_fall_is_marked_on_the_picture_and_told_in_words():
    Path("a.dd2vtt").write_text(two_rooms(closed=False))
    foes = foe(hp=3, damage=1, count=2, at=[[5, 1], [6, 1]])
    encounter = fight(hero(at=[1, 1]), foes | {"side": "<b>"}, grid={"from": "a.dd2vtt"})
    _, page = reported("simulate", encounter, 4)
    chart = page.chart(TITLE)
    marks = {(e.get("cx"), e.get("cy"), text_of(e)) for e in chart.iter("circle")}
    assert marks == {(f"{x}.5", "1.5", f"<b>: 4 falls at [{x}, 1]") for x in (5, 6)}
    assert "party 0.00 None <b> 2.00 [5, 1] 50.0%, [6, 1] 50.0%" in page.text
    assert {"M4 0L4 1M4 2L4 4M6.25 3L7.75 3", "M4 1L4 2"} <= {
        e.get("d") for e in chart.iter("path")
    }
    kind, _, content = chart.find(".//image").get("href").partition(",")
    picture = Image.open(io.BytesIO(base64.b64decode(content)))
    assert kind == "data:image/jpeg;base64"
    assert picture.getpixel((200, 60))[1] < 10 < picture.getpixel((60, 60))[1]
