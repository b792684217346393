"""Fights whose ends are known beforehand, and a reader of the pages made of them."""

from html.parser import HTMLParser
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

import fracas

VOID = {"meta", "link"}


def fighter(name, side, hp, damage, **keys):
    """One who always hits, for just that damage."""
    attacks = [{"name": "Club", "damage": str(damage)}] if damage else []
    sheet = {"hp": hp, "hit_range": "0-99", "attacks": attacks}
    return {"name": name, "side": side, **sheet, **keys}


def hero(hp=10, damage=3, name="Hero", **keys):
    return fighter(name, "party", hp, damage, player=True, **keys)


def foe(hp=9, damage=2, name="Foe", **keys):
    return fighter(name, "foes", hp, damage, **keys)


def fight(*combatants, **keys):
    """By default the Hero wins in round 3."""
    plain = {"game": "pow", "tactics": "plain", "rules": {"luck_rolls": False}}
    return plain | {"combatants": list(combatants or (hero(), foe()))} | keys


def reported(command, *arguments, **options):
    result = getattr(fracas, command)(*arguments, report="r.html", seed=1, **{"jobs": 1} | options)
    return result, Reading(Path("r.html").read_text(encoding="utf-8"))


def text_of(element):
    return " ".join(" ".join(element.itertext()).split())


class Reading(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.tree = source, TreeBuilder()
        self.feed(source)
        self.root = self.tree.close()
        self.text = text_of(self.root.find("body"))

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, dict(attributes))
        if tag in VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        assert self.tree.end(tag).tag == tag

    def handle_data(self, data):
        self.tree.data(data)

    @property
    def charts(self):
        return [each.findtext("h3") for each in self.root.iter("figure")]

    def chart(self, title):
        return self.root.findall(".//figure")[self.charts.index(title)]

    def labels(self, title):
        return [each.text for each in self.chart(title).iter("text")]

    def section(self, title):
        return next(s for s in self.root.iter("section") if s.findtext("h2").startswith(title))

    def rows(self, title):
        """Of that section's first table."""
        body = self.section(title).find(".//tbody")
        return [[cell.text or "" for cell in row] for row in body]
