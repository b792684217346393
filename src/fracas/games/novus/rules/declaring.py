"""Declaring what changes DEF, so that it holds for the whole round. The table is at the end."""

from typing import Final

from mypy_extensions import i64

from fracas.core.text.names import abbreviated
from fracas.games.novus.events import Declared
from fracas.games.novus.rules import defense
from fracas.games.novus.rules.action_points import give_points, why_not_spend
from fracas.games.novus.rules.moves import MOVES, change_defense, why_not_use
from fracas.games.novus.state.blow import Move
from fracas.games.novus.state.conditions import BLOCKING, DODGING
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter


class Declaration:
    def __init__(self, name: str) -> None:
        self.name: Final = name

    def is_for(self, fight: NovusFight, me: Fighter) -> bool:
        """Whether it is worth offering for a round to come."""
        return True

    def why_not(self, fight: NovusFight, me: Fighter) -> str:
        raise NotImplementedError

    def apply(self, fight: NovusFight, me: Fighter) -> None:
        raise NotImplementedError


class Guard(Declaration):
    """A dodge or a block. It is paid for now, and isn't yet the round's first action."""

    def is_for(self, fight: NovusFight, me: Fighter) -> bool:
        can_parry = me.in_hand is not None and me.in_hand.parries and me.in_hand.ranks > 0
        return me.sheet.can_dodge and (self is DODGE or can_parry)

    def why_not(self, fight: NovusFight, me: Fighter) -> str:
        return defense.why_not_dodge(me) if self is DODGE else defense.why_not_block(fight, me)

    def apply(self, fight: NovusFight, me: Fighter) -> None:
        has_acted, before = me.has_acted, me.points + me.set_aside
        if self is DODGE:
            defense.dodge(fight, me)
        else:
            defense.block(fight, me)
        me.has_acted = has_acted
        me.paid_ahead += before - me.points - me.set_aside


class Parry(Declaration):
    def is_for(self, fight: NovusFight, me: Fighter) -> bool:
        return me.in_hand is not None and not defense.why_not_parry(me, me.in_hand)

    def why_not(self, fight: NovusFight, me: Fighter) -> str:
        weapon = me.in_hand
        if me.is_parrying or weapon is None:
            return f"{me.name} {'has declared that' if me.is_parrying else 'is empty-handed'}."
        if me.declared_move and MOVES[me.declared_move].figures(fight).defense < 0:
            return f"Fighting defensively can't go with {me.declared_move}."
        rule = defense.why_not_parry(me, weapon)
        return rule or why_not_spend(me, weapon.cost, "The attack that it goes with", me.set_aside)

    def apply(self, fight: NovusFight, me: Fighter) -> None:
        if me.in_hand is not None:
            set_aside(me, me.in_hand.cost)
        defense.fight_defensively(fight, me)


class WithMove(Declaration):
    def __init__(self, move: Move) -> None:
        super().__init__(move.name)
        self.move: Final = move

    def is_for(self, fight: NovusFight, me: Fighter) -> bool:
        has_it = me.in_hand is not None and self.name in me.in_hand.moves
        return has_it and self.move.figures(fight).defense != 0

    def why_not(self, fight: NovusFight, me: Fighter) -> str:
        weapon = me.in_hand
        if self.move.figures(fight).defense == 0:
            return f"{self.name} doesn't change DEF, so it is chosen on the turn."
        if me.declared_move or weapon is None:
            has = f"has declared {me.declared_move}" if me.declared_move else "is empty-handed"
            return f"{me.name} {has}."
        cost = self.move.cost(fight, me, weapon)
        return why_not_use(me, weapon, self.move) or why_not_spend(
            me, cost, self.name, me.set_aside
        )

    def apply(self, fight: NovusFight, me: Fighter) -> None:
        if me.in_hand is not None and not self.move.loads:
            set_aside(me, self.move.cost(fight, me, me.in_hand))
        me.declared_move = self.name
        change_defense(fight, me, self.move)


def set_aside(me: Fighter, cost: i64) -> None:
    more = max(0, min(me.points, cost - me.set_aside))
    me.points -= more
    me.set_aside += more


class Hold(Declaration):
    def why_not(self, fight: NovusFight, me: Fighter) -> str:
        return f"{me.name} has declared that." if me.may_hold else ""

    def apply(self, fight: NovusFight, me: Fighter) -> None:
        me.may_hold = True


class Nothing(Declaration):
    """It takes back the rest."""

    def is_for(self, fight: NovusFight, me: Fighter) -> bool:
        return len(me.intends) > 0

    def why_not(self, fight: NovusFight, me: Fighter) -> str:
        has_any = me.paid_ahead + me.set_aside > 0 or me.may_hold or me.declared_move != ""
        return "" if has_any else f"{me.name} has declared nothing already."

    def apply(self, fight: NovusFight, me: Fighter) -> None:
        defense.give_up_attack(fight, me)
        if me.paid_ahead > 0:
            fight.lift(me, DODGING.name)
            fight.lift(me, BLOCKING.name)
        me.points += me.paid_ahead
        me.paid_ahead, me.may_hold = 0, False


DODGE: Final = Guard("dodge")
BLOCK: Final = Guard("block")
DEFENSIVELY: Final = Parry("defensively")
NOTHING: Final = Nothing("nothing")
IN_ORDER: Final[list[Declaration]] = [DODGE, BLOCK, DEFENSIVELY]
IN_ORDER.extend([WithMove(move) for move in MOVES.values()])
IN_ORDER.extend([Hold("hold"), NOTHING])
DECLARATIONS: Final = {each.name: each for each in IN_ORDER}
ANY_NAME: Final = DECLARATIONS | {"Basic Dodge": DODGE, "Basic Block": BLOCK}


def declaration_called(name: str) -> Declaration:
    return DECLARATIONS.get(name) or ANY_NAME[abbreviated(name, ANY_NAME, "declaration")]


def is_time_to_declare(fight: NovusFight) -> bool:
    """What one who is hidden does can't count, or the others would learn of it."""
    for each in fight.combatants:
        has_acted = each.has_acted and each.has_points
        if has_acted and not fight.source.is_hidden(each.index):
            return False
    return not fight.round_ended


def why_not_declare(fight: NovusFight, me: Fighter, what: str) -> str:
    declaration = declaration_called(what)
    if me.lost_turn():
        return f"{me.name} is {me.lost_turn()}, and can declare nothing."
    replaces = isinstance(declaration, Guard) and me.set_aside > 0
    if not replaces and (me.has_acted or not is_time_to_declare(fight)):
        return "The round's first action has been taken. `intend` declares for the next round."
    return declaration.why_not(fight, me)


def declare(fight: NovusFight, me: Fighter, what: str) -> None:
    """Until the round's first action. Later, a dodge or a block can replace what was declared."""
    give_points(fight, me)
    fight.refuse(why_not_declare(fight, me, what))
    make_declaration(fight, me, declaration_called(what))


def make_declaration(fight: NovusFight, me: Fighter, declaration: Declaration) -> None:
    if fight.log.kept:
        fight.log.add(Declared(me.name, declaration.name, is_ahead=False))
    declaration.apply(fight, me)


def intend(fight: NovusFight, me: Fighter, what: str) -> None:
    """Have it declared as the next round begins, if the rules then allow it."""
    declaration = declaration_called(what)
    earlier = [each for each in me.intends if each != declaration.name]
    me.intends = () if declaration is NOTHING else (*earlier, declaration.name)
    if fight.log.kept:
        fight.log.add(Declared(me.name, declaration.name, is_ahead=True))


def declare_as_intended(fight: NovusFight, me: Fighter) -> None:
    for name in me.intends:
        if not me.lost_turn() and not DECLARATIONS[name].why_not(fight, me):
            make_declaration(fight, me, DECLARATIONS[name])
