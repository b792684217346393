"""The map, as a NiceGUI element."""

from collections.abc import Sequence

from nicegui.element import Element

from fracas.core.live.play import Data


class BattleMap(Element, component="static/battle_map.js"):
    """It emits `square` with {x, y}, and `token` with {name}."""

    def __init__(self, ground: Data, tokens: Sequence[Data]) -> None:
        super().__init__()
        self.show(ground, tokens)

    def show(self, ground: Data, tokens: Sequence[Data]) -> None:
        self.props.update(ground=ground, tokens=list(tokens))
        self.update()
