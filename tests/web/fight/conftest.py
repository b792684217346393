from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

import fracas
from fracas.table.table import Table
from tests.web.fight.crowds import crowd
from tests.web.fight.kit import Screen, in_step
from tests.web.kit import LAPTOP, PHONE, TV, Served


class Evening:
    """One table and its three screens, which stay open from fight to fight."""

    def __init__(self, served):
        self.served, self.numbers = served, count()
        self.token = served.access.add_seat([], "Ann")
        self.gm = Screen(served.open(f"{served.gm}/fight", LAPTOP))
        self.phone = Screen(served.open(f"{served.root}/seat/{self.token}", PHONE, has_touch=True))
        self.tv = Screen(served.open(served.tv, TV))
        self.screens = self.gm, self.phone, self.tv

    def new_save(self):
        self.save = self.served.folder / f"{next(self.numbers)}.fracas"
        return self.save

    def crowd(self, game, size, has_map):
        self.show(crowd(self.new_save(), game, size, has_map))

    def fight(self, game, *combatants, lines=(), **keys):
        """They go in the order given, and the phone plays the first."""
        encounter = fracas.load({"game": game, "combatants": list(combatants), **keys})
        with Table.create(encounter, self.new_save(), seed=1) as table:
            for place, each in enumerate(combatants):
                table.do(f"initiative {each['name']} {99 - 5 * place}")
            for line in ("start", *lines):
                table.do(line)
        self.show(combatants[0]["name"])

    def show(self, player):
        self.player = player
        self.served.access.assign(self.token, [player])
        assert self.gm.page.request.get(f"{self.served.gm}/resume/{self.save.name}").ok
        in_step(*self.screens)
        self.gm.page.keyboard.press("Escape")


@pytest.fixture(scope="module")
def shared_evening(browser, tmp_path_factory):
    with closing(Served(tmp_path_factory.mktemp("evening") / "served", browser=browser)) as served:
        served.program = (str(Path(__file__).with_name("quick_table.py")),)
        yield Evening(served.start())


@pytest.fixture
def evening(shared_evening):
    yield shared_evening
    shared_evening.served.check()
