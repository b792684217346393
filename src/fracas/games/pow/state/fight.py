"""A PoW fight."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.encounter import Encounter
from fracas.core.combat.fight import Fight
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.core.text.names import look_up
from fracas.games.pow.state.fighter import Fighter, Lore
from fracas.games.pow.state.house import House
from fracas.games.pow.state.sheet import Ploy


@mypyc_attr(acyclic=True)
class Find:
    """A piece of loot."""

    def __init__(self, rarity: int, item: str, owner: int) -> None:
        self.rarity = rarity  # A place in RARITIES.
        self.item = item  # Or nothing, if the sheet lists none of that rarity.
        self.owner = owner


class PowFight(Fight[Fighter]):
    def __init__(
        self, encounter: Encounter, fighters: list[Fighter], source: Source, log: Log
    ) -> None:
        super().__init__(encounter, fighters, source, log)
        self.house: House = encounter.house
        self.party = encounter.side_numbers[encounter.party]
        self.ploys: list[Ploy] = encounter.setting.ploys
        self.ploys_used: list[str] = []  # A name for each use.
        self.aid_given_in = -1  # The latest round. It spares looking for an aider on every turn.
        self.finds: list[Find] = []

    def twin(self, everyone: list[Fighter], source: Source, log: Log) -> "PowFight":
        copies: dict[Lore, Lore] = {}
        for fighter in everyone:
            if fighter.lore not in copies:
                copies[fighter.lore] = fighter.lore.copy()
            fighter.lore = copies[fighter.lore]
        twin = PowFight(self.encounter, everyone, source, log)
        twin.ploys_used = self.ploys_used.copy()
        twin.aid_given_in = self.aid_given_in
        twin.finds = [Find(each.rarity, each.item, each.owner) for each in self.finds]
        return twin

    def ploy(self, name: str) -> Ploy:
        return look_up(name, {ploy.name: ploy for ploy in self.ploys}, "ploy")
