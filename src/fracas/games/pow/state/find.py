"""A piece of loot."""

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Find:
    def __init__(self, rarity: int, item: str, owner: int) -> None:
        self.rarity = rarity  # A place in RARITIES.
        self.item = item  # Or nothing, if the sheet lists none of that rarity.
        self.owner = owner
