"""Novus, as it introduces itself."""

from fracas.core.game.description import CommandGroup, Game, GameCommand, Option

TRAVEL = CommandGroup(
    "travel",
    "Novus: mounts, carts, boats and fares.",
    (
        GameCommand(
            "carry",
            "What animals carry, or haul in a vehicle.",
            "fracas.games.novus.sheets.travel:carry",
            (
                Option("animals", 'Such as mule or "Heavy Horse".', positional=True, many=True),
                Option("vehicle", "A cart, wagon or boat."),
            ),
        ),
        GameCommand(
            "fare",
            "What a passage costs.",
            "fracas.games.novus.sheets.travel:fare",
            (
                Option("vessel", "ferry or ship.", required=True, positional=True),
                Option("miles", "How far.", float, required=True),
            ),
        ),
        GameCommand(
            "party",
            "What a party could ride, drive or sail in, and what it would pay.",
            "fracas.games.novus.sheets.travel:party",
            (Option("miles", "How far, for the fares.", float),),
            takes_encounter=True,
        ),
    ),
)

NOVUS = Game(
    name="novus",
    title="Novus",
    credit="Novus is by Tim Dugger, Firehawk Games. fracas is unofficial.",
    engine="fracas.games.novus.engine:Novus",
    situation=(
        Option("distance", "Novus: how far the shot is, in feet.", int),
        Option("called", "Novus: a called shot, at the head, arm or leg."),
        Option("move", "Novus: a combat move, whether the sheet has it or not."),
        Option("moved", "Novus: the points moved before a Moving Shot.", int),
        Option("cover", "Novus: half or heavy."),
        Option("behind", "Novus: the attack is from behind.", bool),
        Option("stealth", "Novus: the attacker has come up unnoticed.", bool),
        Option("options", "Novus: how often a bolt's option is taken.", int),
        Option("element", "Novus: an Elemental Bolt's."),
        Option("fall", "Novus: in place of an attack, the target falls that many feet.", int),
    ),
    commands=(TRAVEL,),
)
