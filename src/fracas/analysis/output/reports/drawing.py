"""Matplotlib's drawings, as SVG that can sit in a page among others."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from unicodedata import east_asian_width
from xml.etree import ElementTree

from markupsafe import Markup
from matplotlib import style
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from fracas.analysis.output.reports.frame import Chart
from fracas.core.text.words import number, percent

INK, MUTED, LINE, GRAY = "#26221e", "#6b635a", "#e9e3d8", "#a39a8e"
COLORS = ("#2b6a9b", "#b8432f", "#c98a1b", "#3d8a6b", "#84589c", "#5b5148")
OURS, THEIRS = COLORS[:2]

# In inches. Any wider, and a phone would shrink the words too far.
WIDTH, HEIGHT, ROW = 4.5, 2.5, 0.24
LONGEST_LABEL = 24

STYLE = {
    "svg.fonttype": "none",
    "font.size": 9.5,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": GRAY,
    "axes.axisbelow": True,
    "axes.formatter.limits": (-9, 12),
    "axes.formatter.useoffset": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": LINE,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": INK,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}
# Matplotlib's settings are the whole process's, so threads take turns to borrow them.
SETTINGS = threading.Lock()


class Drawing:
    """Matplotlib never sees a name, which it might take for math or have no glyphs for.

    It lays out a stand-in of about that width, and the browser is given the name itself.
    """

    def __init__(self, height: float) -> None:
        self.figure = Figure(figsize=(WIDTH, height), layout="constrained")
        self.axes = self.figure.add_subplot()
        self.names: dict[str, str] = {}

    def name(self, text: str, longest: int = LONGEST_LABEL) -> str:
        text = shortened(text, longest)
        stand_in = f"{len(self.names)}i".ljust(width_of(text), "c")
        self.names[stand_in] = text
        return stand_in

    def label_rows(self, labels: Sequence[str], longest: int = LONGEST_LABEL) -> None:
        """From the top down."""
        self.axes.set_yticks(range(len(labels)), [self.name(label, longest) for label in labels])
        self.axes.set_ylim(len(labels) - 0.4, -0.6)

    def label_shares(self, labels: Sequence[str]) -> None:
        """For rows whose bars run from 0% to 100%."""
        self.label_rows(labels)
        self.axes.set_xlim(0, 1)
        show_shares(self.axes.xaxis)

    def chance_bar(
        self, row: int, chance: float, interval: tuple[float, float], color: str, thickness: float
    ) -> None:
        self.axes.barh(row, chance, thickness, color=color)
        self.axes.hlines(row, *interval, color=INK, linewidth=1.2)
        self.write_beside(interval[1], row, percent(chance))

    def write_beside(self, end: float, row: int, text: str) -> None:
        self.axes.annotate(
            text, (end, row), (4, 0), textcoords="offset points", va="center", annotation_clip=False
        )

    def label_x(self, text: str) -> None:
        self.axes.set_xlabel(self.name(text, 2 * LONGEST_LABEL))

    def chart(self, title: str, caption: str, legend: Sequence[tuple[str, str]] = ()) -> Chart:
        written = io.StringIO()
        self.figure.savefig(written, format="svg")
        svg = standing_alone(ElementTree.fromstring(written.getvalue()))
        svg.attrib = {"viewBox": svg.attrib["viewBox"], "role": "img", "aria-label": title}
        for text in svg.iter("text"):
            text.text = self.names.get(text.text or "", text.text)
            text.attrib["style"] = in_the_pages_font(text.attrib["style"])
        return Chart(title, Markup(ElementTree.tostring(svg, "unicode")), caption, legend)


@contextmanager
def drawing(rows: int | None = None) -> Iterator[Drawing]:
    with SETTINGS, style.context(["default", STYLE]):
        yield Drawing(HEIGHT if rows is None else 0.6 + ROW * max(rows, 5))


def show_shares(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
    axis.set_major_formatter(lambda share, _: f"{number(100 * share)}%")
    axis.grid(True)


def standing_alone(svg: ElementTree.Element) -> ElementTree.Element:
    """With no id to clash with another chart's, and no style sheet to reach the whole page."""
    by_id = {f"#{each.get('id')}": each for each in svg.iter()}

    def copy(element: ElementTree.Element) -> ElementTree.Element:
        keys = {local(key): " ".join(value.split()) for key, value in element.items()}
        tag, children = local(element.tag), list(element)
        if tag == "use":
            tag, children = "g", [by_id[keys.pop("href")]]
            keys["transform"] = f"translate({keys.pop('x', 0)} {keys.pop('y', 0)})"
        made = ElementTree.Element(tag, {k: keys[k] for k in keys if k not in ("id", "clip-path")})
        made.text = element.text if tag == "text" else None
        for child in (copy(c) for c in children if local(c.tag) not in ("defs", "metadata")):
            made.extend(child if child.tag == "g" and not child.attrib else [child])
        return made

    return copy(svg)


def local(name: str) -> str:
    return name.rpartition("}")[2]


def in_the_pages_font(css: str) -> str:
    kept = [each for each in css.split("; ") if not each.startswith("font")]
    return "; ".join([f"font-size: {STYLE['font.size']}px", *kept])


def width_of(text: str) -> int:
    """In small letters, roughly."""
    wide = sum(east_asian_width(letter) in "WF" or letter in "MWmw%@" for letter in text)
    return round(len(text) + 0.9 * wide + 0.3 * sum(map(str.isupper, text)))


def shortened(text: str, longest: int) -> str:
    """Cut in the middle, since it is often the end that tells two names apart."""
    if width_of(text) <= longest:
        return text
    kept = min(longest, len(text)) // 2
    while width_of(cut := f"{text[:kept]}…{text[-kept:]}") > longest:
        kept -= 1
    return cut
