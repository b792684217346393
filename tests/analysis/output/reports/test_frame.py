import subprocess
import sys

import pytest

import fracas
from fracas.analysis.output.reports.frame import render
from fracas.core.game.description import find_game
from fracas.core.text.page import Histogram, Page, TextTable, Verbatim
from tests.analysis.output.reports.kit import Reading

pytestmark = pytest.mark.one_build


def as_html(page, game):
    return render("frame.html", page.title, game, blocks=page.blocks)


def test_every_kind_of_block_is_drawn_as_text():
    blocks = [
        "<b>1",
        Verbatim("<b>2"),
        TextTable(["<b>3", "Hits"], [["<b>4", "7"]], figures=[1], title="<b>5"),
        Histogram("<b>6", [("<b>7", 0.2), ("more", 0.8)]),
        Histogram("Empty", []),
    ]
    page = Reading(as_html(Page("<b>0", blocks, {}), find_game("toad")))
    assert all(f"<b>{n}" in page.text for n in range(8))
    assert page.root.find(".//b") is None
    assert page.root.find(".//td[@class='figure']").text == "7"
    widths = [bar.get("style") for bar in page.root.findall(".//span[@class='bar']")]
    assert widths == ["width: 25.0%", "width: 100.0%"]
    assert page.text.endswith(find_game("toad").notice)


def test_the_mark_comes_ahead_of_the_longest_title():
    page = as_html(Page("龍" * 2000, [], {}), find_game("pow")).encode()
    assert f'<meta name="generator" content="fracas {fracas.__version__}">'.encode() in page[:1000]


def test_the_frame_and_what_workers_run_need_no_matplotlib():
    imports = (
        "import sys, fracas.analysis.output.reports.frame, fracas.analysis.output.reports.health"
    )
    subprocess.run(
        [sys.executable, "-c", f"{imports}; exit('matplotlib' in sys.modules)"], check=True
    )
