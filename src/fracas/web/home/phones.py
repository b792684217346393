"""Where the GM lets phones join, hands out seats, and takes links back."""

from collections.abc import Callable
from functools import partial

import segno
from nicegui import ui

from fracas.core.text.words import listed
from fracas.web.frame import button, confirm_removal, section, showing_errors, text
from fracas.web.server.access import LONGEST_LABEL, Role
from fracas.web.server.gate import dismiss, pages_of
from fracas.web.server.network import LOOPBACK, addresses
from fracas.web.server.settings import Seat
from fracas.web.site import Site

ADVICE = (
    "Put the phone on the same Wi-Fi as this computer, and turn off its mobile data.",
    "If this computer's firewall asks about Python, allow it. Otherwise let port {port} in. "
    "On Windows, mark the network as private.",
    "Turn off any VPN, on the phone and on this computer.",
    "Guest, hotel and campus Wi-Fi often keep devices apart. Turn on one phone's hotspot, join "
    "it from this computer and the other phones, and reload this page. It needs no internet.",
    "If this computer has several addresses, choose another above and scan again.",
    "The link begins with http, not https. If the phone warns of that, go on to the site.",
)


class PhonesPage:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.addresses = addresses()
        self.address = next(iter(self.addresses), LOOPBACK)
        self.body = ui.element("div").classes("sheet-of-cards")
        self.presence: dict[str, ui.label] = {}
        self.standings: dict[str, ui.element] = {}
        ui.timer(1, self.show_presence)

    def draw(self) -> None:
        self.presence, self.standings = {}, {}
        with self.body.clear():
            text("h1", "Phones")
            self.draw_joining()
            with section("Seats"):
                self.draw_new_seat()
                with ui.element("div").classes("cards"):
                    for seat in self.site.access.seats:
                        self.draw_seat(seat)
            with section("Other links"), ui.element("div").classes("cards"):
                self.draw_tv()
                self.draw_gm()
        self.show_presence()

    def draw_joining(self) -> None:
        with ui.element("section").classes("card stack"):
            if not self.site.network.lan:
                text("p", "Only this computer can reach the table now.")
                ui.label(
                    "Once phones may join, anyone on this network who has a link can open it. "
                    "Links aren't encrypted on the way, so use a network that you trust."
                ).classes("muted")
                with ui.element("div").classes("row"):
                    button("Let phones join", self.let_phones_join, main=True)
                return
            text("h3", "Phones can join")
            if not self.addresses:
                ui.label("This computer is on no network. Join one, and reload.").classes("error")
            elif len(self.addresses) > 1:
                choice = ui.select(self.addresses, label="This computer's address")
                choice.props("outlined dense").value = self.address
                choice.on_value_change(lambda event: self.use_address(event.value))
            text("p", "Each player scans the code of their own seat.")
            with ui.element("details").props("open" * (not self.site.access.seats)):
                text("summary", "If a phone can't connect")
                with ui.element("ol").classes("advice"):
                    for line in ADVICE:
                        text("li", line.format(port=self.site.network.port))

    def draw_new_seat(self) -> None:
        ui.label(
            "A seat lasts from fight to fight, and plays those of the party with these names."
            if self.site.room.names()
            else "Start a fight, and you can give its combatants to the seats."
        ).classes("muted")
        with ui.element("div").classes("row new-seat"):
            name = ui.input("Player's name").props(f"outlined dense maxlength={LONGEST_LABEL}")
            plays = self.chooser("Combatants for the new seat", ())

            def add() -> None:
                self.change(lambda: self.site.access.add_seat(plays.value, name.value or ""))

            name.on("keydown.enter", add)
            button("Add a seat", add, main=True)
            if self.site.unseated():
                button("Seat the whole party", lambda: self.change(self.site.seat_party))

    def chooser(self, label: str, held: tuple[str, ...]) -> ui.select:
        """Those of a seat's combatants that are in another fight stay on offer."""
        names = list(dict.fromkeys([*self.site.room.names(), *held]))
        select = ui.select(names, label=label, multiple=True, value=list(held))
        return select.props("outlined dense")

    def draw_seat(self, seat: Seat) -> None:
        with ui.element("article").classes("card stack item"):
            self.draw_link(seat.label, Role.SEAT, seat.token)
            plays = self.chooser(f"{seat.label} plays", seat.combatants)
            plays.on_value_change(lambda event: self.assign(seat.token, event.value))
            self.standings[seat.token] = ui.element("div").classes("stack")
            self.draw_standing(seat.token)
            with ui.element("div").classes("row buttons"):
                self.revoker(seat.label, seat.token)
                remove = button("Remove", label=f"Remove {seat.label}")
                # The second click of a double click would ask again.
                remove.on(
                    "click", lambda: self.remove(seat), js_handler="e => e.detail > 1 || emit()"
                )

    def remove(self, seat: Seat) -> None:
        question = f"Remove {seat.label}'s seat? Its link will stop working."
        confirm_removal(question, lambda: self.take_back(seat.token, self.site.access.remove_seat))

    def draw_standing(self, token: str) -> None:
        """Whom the seat doesn't play in this fight, and whom it shares."""
        seat, room = self.site.access.holder(token), self.site.room
        if seat is None:
            return
        barred = set(room.enemies()) - set(seat.enemies.get(room.fight, ()))
        give = partial(self.site.access.give_enemies, token, fight=room.fight)
        others = [each for each in self.site.access.seats if each.token != token]
        with self.standings[token].clear():
            for other in others:
                if both := [name for name in seat.combatants if name in other.combatants]:
                    words = f"{other.label} plays {listed(both)} too. Either can act and answer."
                    ui.label(words).classes("warning").props("role=alert")
            if room.names() and set(room.names()).isdisjoint(seat.combatants):
                ui.label("Plays no one in this fight.").classes("muted")
            for name in filter(barred.__contains__, seat.combatants):
                ui.label(f"{name} is an enemy here. To play it is to see all its side's secrets.")
                button(f"Let {seat.label} play {name}", partial(self.change, partial(give, [name])))

    def draw_tv(self) -> None:
        with ui.element("article").classes("card stack item"):
            self.draw_link("TV", Role.TV, self.site.access.tv)
            text("p", "It shows what the party may see, and can do nothing.")
            with ui.element("div").classes("row buttons"):
                self.revoker("the TV", self.site.access.tv)

    def draw_gm(self) -> None:
        with ui.element("article").classes("card stack item"):
            text("h3", "GM")
            text(
                "p",
                "Your own link is in the address bar, and opens every secret. If a player has "
                "seen it, revoke it: this window moves to a new one, and your others are shut out.",
            )
            with ui.element("div").classes("row buttons"):
                button("Revoke link", self.revoke_own, label="Revoke link of the GM")

    def draw_link(self, label: str, role: Role, token: str) -> None:
        lan = self.site.network.lan
        url = self.site.network.url(f"/{role.value}/{token}", self.address if lan else LOOPBACK)
        with ui.element("div").classes("row"):
            text("h3", label)
            self.presence[token] = ui.label().classes("tag quiet")
        if lan:
            code = ui.element("img").classes("qr")
            code.props["src"] = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
            code.props["alt"] = f"QR code for {label}"
        else:
            ui.label("Its QR code appears when you let phones join.").classes("muted")
        ui.link(url, url, new_tab=True).classes("path").props["aria-label"] = f"Link for {label}"

    def revoker(self, label: str, token: str) -> None:
        revoke = button("Revoke link", label=f"Revoke link of {label}")
        revoke.on_click(lambda: self.take_back(token, self.site.access.revoke))

    def show_presence(self) -> None:
        for token, label in self.presence.items():
            label.text = "Connected" if self.site.room.is_watched_by(token) else "Not connected"

    async def let_phones_join(self) -> None:
        with showing_errors():
            await self.site.network.let_phones_join()
            self.draw()

    def use_address(self, address: str) -> None:
        self.address = address
        self.draw()

    def assign(self, token: str, combatants: list[str]) -> None:
        with showing_errors():
            self.site.access.assign(token, combatants)
            self.site.room.refresh()
            for each in self.standings:
                self.draw_standing(each)

    def change(self, act: Callable[[], object]) -> None:
        with showing_errors():
            act()
            self.site.room.refresh()
            self.draw()

    def take_back(self, token: str, how: Callable[[str], object]) -> None:
        self.change(lambda: how(token))

    def revoke_own(self) -> None:
        own, token = ui.context.client, self.site.access.gm
        with showing_errors():
            self.site.access.revoke(token)
            self.site.room.refresh()
            print(f"The GM's link is now {self.site.network.url(self.site.link())}", flush=True)
            for page in pages_of(token):
                dismiss(page, self.site.link("phones") if page is own else None)
