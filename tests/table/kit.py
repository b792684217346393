"""Live fights for tests. Those listed first have the highest initiative."""

import pytest

import fracas
from fracas.table.requests import Handler, Request
from fracas.table.table import Table
from fracas.table.views.screens import Screens, Viewer
from tests.games.novus import kit as novus
from tests.games.novus.kit import foe, hero
from tests.games.pow import kit as pow_kit
from tests.games.toad import kit as toad

KITS = {"novus": novus, "toad": toad, "pow": pow_kit}
GM = Viewer(is_gm=True)


class Play:
    def __init__(self, table):
        self.table = table

    def __call__(self, *lines):
        """Gives what the last line printed."""
        for line in lines:
            reply = self.table.do(line)
        return "\n".join(reply.lines)

    def __getitem__(self, name):
        return next(each for each in self.table.view()["combatants"] if each["name"] == name)

    @property
    def turn(self):
        view = self.table.view(log=False)
        return view["round"], view["turn"]

    @property
    def question(self):
        return self.table.view(log=False)["question"]

    def turns(self, count):
        return [(self("next"), self.turn[1])[1] for _ in range(count)]

    def state(self):
        """All that is saved of the present."""
        saved = self.table.saved
        with saved.reading():
            cursor = saved.cursor
            return saved.save.state(cursor.head), cursor.drafts, list(saved.log())

    def refuses(self, line, message):
        before = self.state()
        with pytest.raises(fracas.FracasError, match=message):
            self.table.do(line)
        assert self.state() == before


def sit_down(path, *combatants, started=True, **keys):
    everyone = list(combatants or (hero(player=True), foe()))
    loaded = fracas.load({"game": "novus", "combatants": everyone, **keys})
    play = Play(Table.create(loaded, path, seed=1))
    if started:
        for place, each in enumerate(e for e in loaded.combatants if not e.arrives):
            play(f"initiative {each.name} {100 - 10 * place}")
        play("start")
    return play


def four(live, game, **keys):
    """A and C against B and D, who act in the order of their letters."""
    kit = KITS[game]
    return live(kit.hero("A"), kit.foe("B"), kit.hero("C"), kit.foe("D"), game=game, **keys)


def screen(play, viewer=GM):
    return Screens(play.table.saved).of([viewer])[0]


def preview(play, action, viewer=GM, **values):
    request = Request(kind="preview", action=action, values=values)
    return Handler(play.table, Screens(play.table.saved), viewer, request).respond()


def offered(play, action, field, viewer=GM, **values):
    """What a form's field has to pick from, with the note on each."""
    fields = preview(play, action, viewer, **values)["form"]["fields"]
    (found,) = (each for each in fields if each["name"] == field)
    return dict(zip(found["choices"], found["notes"], strict=True))
