"""PoW, as it introduces itself."""

from fracas.core.game.description import Game, Option

POW = Game(
    name="pow",
    title="PoW",
    credit="PoW is by Shadowulf Studios. fracas is unofficial.",
    engine="fracas.games.pow.engine:Pow",
    situation=(Option("defending", "PoW: the target is defending itself.", bool),),
)
