"""The GM's last word in PoW: Success Ranges, what comes of Free Will, and the loot."""

from fracas.core.combat.combatant import DEAD, UP
from fracas.core.combat.conditions import TURN, ConditionKind
from fracas.core.dice.figure import figure_of
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Action, Kind, Slot, one_of
from fracas.core.live.rulings import Rulings
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated
from fracas.games.pow.live.tending import PowTending
from fracas.games.pow.rules import ploys, wounds
from fracas.games.pow.rules.actions import why_not_act
from fracas.games.pow.rules.hit_ranges import widen
from fracas.games.pow.rules.loot import tell_loot
from fracas.games.pow.rules.rolls import SUCCESS_RANGES, attempt
from fracas.games.pow.sheets.forms import read_widening
from fracas.games.pow.sheets.notation import read_range
from fracas.games.pow.state.conditions import CONDITIONS, EFFECTS
from fracas.games.pow.state.fight import Find, PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import RARITIES

MOST_TURNS = 1_000
EFFECTS_AS_TYPED = {effect: effect for effect in EFFECTS}


def stall(fight: PowFight, combatants: list[Fighter], turns: int = 1) -> None:
    if not 1 <= turns <= MOST_TURNS:
        raise InputError(f"{turns} is no number of turns. Give 1 to {MOST_TURNS:,}.")
    for each in combatants:
        ploys.stall(fight, each, turns)


def widen_range(fight: PowFight, combatants: list[Fighter], range: str) -> None:
    wider = read_widening(range)
    for each in combatants:
        widen(fight, each, *((wider, None) if isinstance(wider, int) else (0, wider)))


def escape(fight: PowFight, combatants: list[Fighter] | None = None) -> None:
    if fight.round == 0 or fight.over or fight.decided:
        raise IllegalAction("There is no fight under way to escape from.")
    ploys.escape(fight, combatants[0] if combatants else fight.acting)


def give(fight: PowFight, combatant: Fighter, rarity: str, item: str = "") -> None:
    fight.finds.append(Find(RARITIES.index(rarity), item and read_name(item), combatant.index))
    tell_loot(fight, is_settled=True)


def discard(fight: PowFight, combatants: list[Fighter], what: str = "") -> None:
    """All that they have found, or one find, by its name or its rarity."""
    owners = {each.index for each in combatants}
    theirs = [find for find in fight.finds if find.owner in owners]
    if not theirs:
        raise InputError("they have no loot from this fight.")
    if what:
        named = {n: find for find in theirs for n in (RARITIES[find.rarity], find.item) if n}
        theirs = [named[abbreviated(what, named, "find of theirs")]]
    fight.finds = [find for find in fight.finds if find not in theirs]
    tell_loot(fight, is_settled=True)


WHO = Slot("combatants", Kind.COMBATANTS)

COMMANDS = (
    Action("stall", "They lose turns.", stall, (WHO, Slot("turns", Kind.NUMBER, optional=True))),
    Action(
        "widen",
        "Add a range to their Hit Range, or with a number, move each end out that far.",
        widen_range,
        (WHO, Slot("range", Kind.TEXT)),
    ),
    Action(
        "escape",
        "Their whole side gets away: by default, that of the one acting.",
        escape,
        (Slot("combatants", Kind.COMBATANTS, optional=True),),
    ),
    Action(
        "give",
        "Add a find to someone's loot.",
        give,
        (
            Slot("combatant", Kind.COMBATANT),
            one_of("rarity", *RARITIES),
            Slot("item", Kind.TEXT, optional=True),
        ),
    ),
    Action(
        "discard",
        "Set their loot aside, or one find of it.",
        discard,
        (WHO, Slot("what", Kind.TEXT, optional=True, label="ITEM|RARITY")),
    ),
)


class PowRulings(Rulings[PowFight, Fighter]):
    commands = COMMANDS
    conditions = CONDITIONS
    effects = EFFECTS_AS_TYPED
    figures = ("luck",)
    why_not_improvise = staticmethod(why_not_act)
    tending = PowTending()
    rest = staticmethod(wounds.rest)
    how_to_check = "check 25-75, or easy, moderate, hard or dangerous"

    def wound(self, fight: PowFight, victim: Fighter, amount: int, /) -> None:
        wounds.wound(fight, victim, amount, figure_of(("", amount)), "the GM", None)

    def restore(self, fight: PowFight, patient: Fighter, amount: int, /) -> None:
        if amount > 0 or not fight.forced:  # No healing at all leaves the dead as they are.
            self.raise_if_dead(fight, patient)
        wounds.heal(fight, patient, figure_of(("", amount)))

    def checks(self, roller: Fighter, /) -> list[str]:
        return list(SUCCESS_RANGES)

    def check(self, fight: PowFight, roller: Fighter, what: str, last: int | None, /) -> bool:
        """Against a Success Range, by its numbers or its name. `last` is a number that ended it."""
        text = what if last is None else f"{what} {last}"
        if text.isdecimal():
            raise InputError(f"a Success Range has two ends. Give them, as in `{text}-99`.")
        if text.isalpha():
            against = SUCCESS_RANGES[abbreviated(text, SUCCESS_RANGES, "Success Range")]
        else:
            against = read_range(text)
        return attempt(fight, roller, ploys.FREE_WILL, against).success

    def improvise(self, fight: PowFight, fighter: Fighter, /) -> None:
        fight.refuse(why_not_act(fight, fighter))
        fighter.has_acted = True

    def settle(self, fight: PowFight, fighter: Fighter, /) -> None:
        state = wounds.state_of(fighter)
        if state == UP:
            fight.set_state(fighter, UP)
        elif fighter.state != DEAD:
            wounds.drop_out(fight, fighter, state)

    def is_made_up(self, kind: ConditionKind, affects: str, amount: int, /) -> bool:
        return kind.affects == TURN and affects not in ("", TURN)
