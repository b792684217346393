"""Tales of Adventure, as it introduces itself."""

from fracas.core.game.description import Game, Option

TOAD = Game(
    name="toad",
    title="ToAd",
    credit="Tales of Adventure (ToAd) is by J.D. McDonnell. fracas is unofficial.",
    engine="fracas.games.toad.engine:Toad",
    notice=(
        "ToAd's core dice rule and tables aren't public, so our checks, odds and penalties are "
        "house rules: see `fracas rules toad`."
    ),
    situation=(
        Option("distance", "ToAd: in steps, or close, medium, long or extreme."),
        Option("defense", "ToAd: total, surprise, prone or grab."),
        Option("parry", "ToAd: the target parries.", bool),
        Option("exertion", "ToAd: the attacker exerts, in melee.", bool),
        Option("concentration", "ToAd: the attacker concentrates, on a shot or spell.", bool),
        Option("movement", "ToAd: running, sprinting, swimming, climbing, flying or charging."),
        Option("multiple_actions", "ToAd: how many the attacker takes besides.", int),
        Option("focus", "ToAd: the focusing tool used for a spell."),
    ),
)
