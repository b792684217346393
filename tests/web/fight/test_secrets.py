"""Every byte that reaches a player's browser in a whole fight, searched for the GM's secrets."""

import re

import pytest
from playwright.sync_api import expect

from fracas import load
from fracas.table.table import Table
from tests.web.fight.kit import Screen, answer_all, encounter, in_step, play_a_turn
from tests.web.kit import PHONE, visit

HIDDEN, TRUE_NAME, NOTE = "Xyzzorth", "Qwolgrim", "Plughwick"
HEALTH, FIGURE = 86_531, 7_919
SHEETS = {
    "novus": lambda health, figure: {
        "hits": health,
        "defense": 12,
        "armor_rating": figure and 797,
        "attacks": [{"name": "Club", "bonus": 10, "damage": 2}],
    },
    "toad": lambda health, figure: {
        "vit": health,
        "fort": figure + 20,
        "wounds": figure or 500,
        "speed": 12,
        "defense": {"armor": 1},
        "attacks": [{"name": "Club", "hit": 20, "damage": "2^0"}],
    },
    "pow": lambda health, figure: {
        "hp": health,
        "hit_range": "13-37, 59-83" if figure else "20-70",
        "attacks": [{"name": "Club", "damage": "1d2"}],
    },
}
# Its health is caught too when it is a few hundred points down.
FIGURES = [r"86,?[0-5]\d\d\b", r"7,?9[0-3]\d\b", r"(?:AR |− )797", r"13\W{1,6}37\W{1,8}59\W{1,6}83"]
SECRETS = re.compile(rf"{HIDDEN}|{TRUE_NAME}|{NOTE}|(?<!\w)(?:{'|'.join(FIGURES)})", re.I)
# The server's port, its random ids and its clock's fractions of a second could spell any number.
BY_CHANCE = re.compile(r"127\.0\.0\.1:\d+|[0-9a-f]{8}-[0-9a-f-]{27}|\b\d{10}\.\d+")


def recorded(served, url, received):
    """A screen whose every response, header and socket frame is added to `received`."""
    page = served.open(size=PHONE)

    def keep(request):
        response = request.response()
        received[len(received)] = str(response.headers)
        received[request.url] = response.body().decode("latin-1")

    def listen(socket):
        socket.on("framereceived", lambda frame: received.setdefault(len(received), str(frame)))

    page.on("requestfinished", keep)
    page.on("websocket", listen)
    return Screen(visit(page, url))


def found_in(received, same_for_everyone=()):
    texts = (text for source, text in received.items() if source not in same_for_everyone)
    return {found for text in texts for found in SECRETS.findall(BY_CHANCE.sub("", text))}


@pytest.mark.parametrize("game", SHEETS)
def test_no_secret_reaches_a_player(serve, folder, game):
    sheet = SHEETS[game]
    cast = [
        {"name": "Ada", "side": "party", "player": True} | sheet(900, 0),
        {"name": TRUE_NAME, "side": "foes"} | sheet(HEALTH, FIGURE),
        {"name": HIDDEN, "side": "foes"} | sheet(HEALTH, FIGURE),
    ]
    ground = {} if game == "pow" else {"grid": {"size": [3, 3]}}
    for each, at in zip(cast, [[1, 1], [2, 1], [0, 1]] if ground else [], strict=False):
        each["at"] = at
    fight = load(folder / encounter(folder, game, *cast, **ground))
    with Table.create(fight, folder / "seeded.fracas", seed=1) as table:
        served = serve(table.path)
    to_the_gm, to_players, to_a_latecomer = {}, {}, {}
    gm = recorded(served, f"{served.gm}/fight", to_the_gm)
    gm.type(f"hide {HIDDEN}", f"disguise {TRUE_NAME} Beggar", f"secret {NOTE} is coming")
    ada = recorded(served, served.seat("Ada"), to_players)
    tv = recorded(served, served.tv, to_players)

    gm.type("start", f"condition {TRUE_NAME} marked for 2", f"note {TRUE_NAME} snarls")
    gm.type("note It growls")
    answer_all(gm, [ada], gm)
    for _ in range(6):
        play_a_turn(gm, [ada], ["Beggar"])
        for place in range(3):
            for kind in "sheet", "stats", "creatures":
                ada.forge(kind=kind, who=place)
            ada.forge(kind="preview", action="attack", values={"target": place})
    gm.type(f"damage {TRUE_NAME} 40", "undo", "end party")
    answer_all(gm, [ada], gm)
    late = recorded(served, served.seat("Ada"), to_a_latecomer)
    in_step(gm, ada, tv, late)
    for each in ada, tv, late:
        expect(each.now).to_contain_text("party won")
        log = each.page.evaluate("import('/static/fight/store.js').then(it => it.state.log.join())")
        for words in "It growls", "Ada attacks Beggar", "Someone unseen":
            assert words in log

    # A library's own code holds all sorts of numbers. It must be just what the GM was sent.
    fixed = {url for url in to_players if re.search(r"/_nicegui/|/static/", str(url))}
    assert [url for url in fixed if to_players[url] != to_the_gm[url]] == []
    assert found_in(to_players, fixed) | found_in(to_a_latecomer, fixed) == set()
    # The same search does find them where they belong.
    assert {HIDDEN, TRUE_NAME, NOTE, str(HEALTH)} < found_in(to_the_gm, fixed)
