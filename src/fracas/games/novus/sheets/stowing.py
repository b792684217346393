"""Where the things that a character carries go: pouches, then the backpack, and then the arms."""

from fracas.games.novus.sheets.forms import SheetForm
from fracas.games.novus.state.house import House

FREE_POUCHES = 4
CRUMB = 1e-9  # So that tenths of a pound fill a pouch exactly.


class Stowage:
    """In pounds, and on top of what the sheet says its pouches and backpack hold."""

    def __init__(self, form: SheetForm, house: House) -> None:
        levels = {"half": house.half_backpack_weight, "full": house.full_backpack_weight}
        pouches = [*sorted(form.pouches, reverse=True), *[0.0] * FREE_POUCHES][:FREE_POUCHES]
        packed = levels.get(form.backpack, 0)
        room = [max(0.0, int(house.pouch_limit) - weight) for weight in pouches]
        room.append(0.0 if form.backpack == "none" else max(0, levels["full"] - packed))
        taken = [0.0] * len(room)
        for thing in sorted(form.carried, key=lambda each: -each.weight):
            left = thing.count if thing.weight else 0
            for place, size in enumerate(room):
                fit = left and int(min(left, (size - taken[place] + CRUMB) / thing.weight))
                taken[place] += fit * thing.weight
                left -= fit
        coins = sum(form.purse.values()) / house.coins_a_pound
        self.weight = round(coins + sum(each.weight * each.count for each in form.carried), 6)
        for place, size in enumerate(room):
            poured = max(0.0, min(coins, size - taken[place]))
            taken[place] += poured
            coins -= poured
        self.in_pouches, self.in_backpack = round(sum(taken[:-1]), 6), round(taken[-1], 6)
        self.loose = round(self.weight - self.in_pouches - self.in_backpack, 6)
        self.backpack = form.backpack
        for level, weight in levels.items() if self.in_backpack else ():
            if packed + self.in_backpack >= weight:
                self.backpack = level
