import re

import pytest

from tests.analysis.output.reports.kit import fight, fighter, foe, hero, reported, text_of

pytestmark = pytest.mark.one_build


def test_the_day_is_told_and_charted_as_the_worn_party_meets_it():
    # The Foe strikes twice or three times before it falls, so the Ogre finds 4 or 6 HP, not 10.
    ogre = fight(fighter("Ogre", "ogres", 6, 6), name="Cave")
    day = [fight(hero(), foe(), name="Road"), ogre, fight(foe(), name="Lair")]
    result, page = reported("gauntlet", day, 4)
    assert result.survived == [1, 0, 0]
    assert str(result) in page.text
    assert {"1. Road", "2. Cave", "3. Lair"} <= set(page.labels("Where the day ends"))
    folds = page.section("Each fight").findall("details")
    assert [(each.findtext("summary"), "open" in each.attrib) for each in folds] == [
        ("Fight 1, Road, reached on 4 days", False),
        ("Fight 2, Cave, reached on 4 days", True),
    ]
    assert "No day gets past fight 2." in page.text
    for title in ("A typical day", "The worst day"):
        told = [each.findtext("summary") for each in page.section(title).iter("details")]
        assert told[0] == "Fight 1, Road. Winner: party, in 3 rounds."
        assert told[1] == "Fight 2, Cave. Winner: ogres, in 1 round."
        assert re.search(r"6 damage. Hero: [46] →", text_of(page.section(title)))
    assert "in fight 2, the earliest that is ever lost" in text_of(page.section("The worst day"))
    assert [row[3] for row in page.rows("If the monsters")] == ["4"] * 3
