"""The fight screen, used as a person uses it."""

import json

from playwright.sync_api import expect

from tests.web.kit import LAPTOP, PHONE

BOUNCE = 350  # Milliseconds: the same press again sooner than this is taken for a slip.


class Screen:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".fight")
        self.now = page.locator(".fight-now")
        self.error = page.locator(".fight-error")
        self.latest = page.get_by_role("region", name="Last result")
        self.question = page.get_by_role("region", name="Question")
        self.form = page.locator(".fight-form")
        self.confirm = page.get_by_role("alertdialog")
        self.last = None

    def tab(self, name):
        """On a phone. Other screens have it all in view."""
        if "for-seat" in self.root.get_attribute("class"):
            self.page.get_by_role("tab", name=name).click()

    @property
    def log(self):
        self.tab("Log")
        return self.page.get_by_role("region", name="Log")

    @property
    def revision(self):
        return int(
            self.page.wait_for_selector(".fight[data-revision]").get_attribute("data-revision")
        )

    @property
    def turn(self):
        return self.page.evaluate("import('/static/fight/store.js').then(it => it.state.turn)")

    def reaches(self, revision):
        expect(self.root).to_have_attribute("data-revision", str(revision))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def target(self, name):
        return self.row(name).locator(".fight-attack")

    def row(self, name):
        self.tab("Order")
        return self.page.locator(".fight-row").filter(has=self.page.get_by_text(name, exact=True))

    def step(self, act):
        """Does something that must change the fight."""
        before = self.revision
        act()
        try:
            expect(self.root).not_to_have_attribute("data-revision", str(before))
        except AssertionError:
            raise AssertionError(f"Nothing happened: {self.error.all_inner_texts()}") from None

    def press(self, button, watcher=None):
        if repr(button) == self.last:
            self.page.wait_for_timeout(BOUNCE)
        self.last = repr(button)
        (watcher or self).step(button.click)

    def type(self, *lines):
        for line in lines:
            self.page.get_by_label("Command").fill(line)
            self.step(lambda: self.page.keyboard.press("Enter"))

    def keys(self, *keys):
        """The last of them must change the fight."""
        for key in keys[:-1]:
            self.page.keyboard.press(key)
        self.step(lambda: self.page.keyboard.press(keys[-1]))

    def end_turn(self, watcher):
        """A player who could still attack is asked first."""
        before = watcher.revision
        self.page.wait_for_timeout(BOUNCE * (self.last == "next"))
        self.last = "next"
        self.button("End turn").click()
        if self.confirm.count():
            self.button("End turn").click()
        expect(watcher.root).not_to_have_attribute("data-revision", str(before))

    def forge(self, **request):
        """Sends what the page has no button for, and gives the reply."""
        return self.page.evaluate(
            "async request => (await import('/static/fight/store.js')).ask(request)", request
        )


def seated(served, *names, size=PHONE):
    """The GM's screen, and then each of those combatants' players'."""
    pages = [served.open(f"{served.gm}/fight", LAPTOP)]
    pages += [served.open(served.seat(name), size=size) for name in names]
    return [Screen(page) for page in pages]


def in_step(*screens):
    """A screen is brought up to date before any reply."""
    for each in screens:
        each.page.wait_for_selector(".fight[data-revision]")
        each.forge(kind="preview")


def encounter(folder, game, *combatants, name="fight", **keys):
    document = {"game": game, "name": name, "combatants": combatants, **keys}
    (folder / f"{name}.json").write_text(json.dumps(document), encoding="utf-8")
    return f"{name}.json"


def play_a_turn(gm, players, foes):
    """Whoever has the turn attacks one of those foes, and the computer plays the GM's turns."""
    # Through a hidden foe's turn, a player's screen stays as it was.
    showing = (each for each in players if each.turn == gm.turn)
    acting = next((each for each in showing if each.button("End turn").count()), None)
    if acting is None:
        gm.press(gm.button("Computer's turn"))
    else:
        targets = [each for name in foes if (each := acting.target(name)).count()]
        if targets:
            targets[0].click()
            acting.press(acting.button("Do it"))
            answer_all(gm, players, acting)
        if acting.button("End turn").count():
            acting.end_turn(watcher=gm)
    answer_all(gm, players, acting or gm)


def answer_all(gm, players, latest):
    """A player answers their own questions, and the GM the rest."""
    while True:
        in_step(latest, gm, *players)
        if not gm.question.count():
            return
        latest = next((each for each in players if each.question.count()), gm)
        # A player's own screen stands still if a hidden foe's turn comes next.
        latest.press(latest.question.locator(".fight-answers button").first, watcher=gm)
