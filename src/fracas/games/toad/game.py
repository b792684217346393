"""Tales of Adventure, as it introduces itself."""

from fracas.core.game.description import Game, Option

TOAD = Game(
    name="toad",
    title="ToAd",
    credit="Tales of Adventure (ToAd) is by J.D. McDonnell. fracas is unofficial.",
    engine="fracas.games.toad.engine:Toad",
    notice=(
        "We didn't have ToAd's core dice rule or its tables, so the checks, odds and penalties "
        "here are house rules."
    ),
    situation=(
        Option("distance", "ToAd: in steps, or close, medium, long or extreme."),
        Option("defense", "ToAd: total, surprise, prone or grab."),
        Option("parry", "ToAd: the target parries.", bool),
        Option("exertion", "ToAd: the attacker exerts, in melee.", bool),
        Option("concentration", "ToAd: the attacker concentrates, on a shot or spell.", bool),
        Option(
            "movement",
            "ToAd: a pace such as running or flying, charging, or both.",
        ),
        Option("multiple_actions", "ToAd: how many the attacker takes besides.", int),
        Option("focus", "ToAd: the focusing tool used for a spell."),
    ),
)
