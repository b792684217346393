"""What each boon, snag, move and declaration costs and does, with the figures in force."""

from fracas.core.dice.source import Question
from fracas.core.text.words import counted, signed
from fracas.games.novus.rules import boons
from fracas.games.novus.rules.action_points import DODGE_COST
from fracas.games.novus.rules.boon_points import NO_BOON, BoonQuestion, price
from fracas.games.novus.rules.casting_boons import DURATION, HARDER_SAVE, SAVE_TN_A_POINT, WIDER
from fracas.games.novus.rules.casting_snags import WRONG_TARGET
from fracas.games.novus.rules.moves import MOVES
from fracas.games.novus.state.conditions import ATTACK_BOOST, DAZED
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

LAPSES = {NO_BOON: "The points that are left lapse."}
# {n} is the boon's figure, {tn} the TN of a save against it, and {extra} the damage that it adds.
BOON_EFFECTS = {
    "Strong Attack": "{extra} Base Damage, from Str.",
    "Adrenal Surge": "{extra} Base Damage, from Will.",
    "Skilled Attack": "{extra} damage, from half the skill's ranks.",
    "Daze Foe": f"The foe is at {signed(DAZED.amount)} on its actions for a round.",
    "Defensive Posture": "+{n} DEF in the next round.",
    "Quick Guard": "+{n} DEF for the rest of this round.",
    "Disarm Foe": "The foe drops its weapon, unless it saves on Str against {tn}.",
    "Knock Prone": "The foe is prone until it gets up.",
    "Rapid Reload": "The bow is reloaded for nothing.",
    "Bleeder": "The foe loses a hit each round, for each point.",
    "Initiative Boost": "+{n} initiative in the next round, for each point.",
    "Combat Shuffle": "Both shift {n} ft, for each point.",
    ATTACK_BOOST: "+{n} on the next round's main attack, for each point.",
    "Inspiring Attack": "Allies get +{n} initiative in the next round, for each point.",
    "Lightning Attack": "A further attack at once.",
    "Pierce Armor": "The foe's AR is divided by {n}.",
    "Savage Attack": "+{n} damage.",
    "Severe Blow": "Base Damage × {n}.",
    "Stunning Blow": "Stuns for a round, unless the foe saves on Con against {tn}.",
    "Dire Blow": "Base Damage × {n}.",
    "Death Strike": "Kills outright.",
}
CASTING_EFFECTS = LAPSES | {
    HARDER_SAVE: f"1 point. {signed(SAVE_TN_A_POINT)} to the save's TN.",
    DURATION: "1 point. Its usual duration is added again.",
    WIDER: "1 point. Its usual radius is added again.",
}
SNAG_EFFECTS = {
    "fumble": "A round is lost.",
    "strain": "−1 on actions for ten minutes.",
    "hit self": "1d10 damage to the attacker, less its AR.",
    "hit friend": "The attack is rolled again, at the nearest friend.",
    "snap": "What is in hand breaks.",
    WRONG_TARGET.name: "The spell falls on the wrong one nearest its target.",
}
MOVE_EFFECTS = {
    "Basic Disarm": "No damage: the foe saves on Str, or drops its weapon.",
    "All Out Attack": "More Base Damage.",
    "Cut": "Base Damage only, past armor.",
    "Brace": "The bonus only offsets a penalty for range.",
    "Double Shot": "Two arrows.",
    "Far Shot": "A longer range increment.",
    "Moving Shot": "The penalty is for each move, and the points are shared with the moves.",
    "Ranged Disarm": "The foe saves on Str, or drops its weapon.",
    "Waylaying": "Double Base Damage, and the foe saves on Con or is knocked out.",
}


def boon_explained(question: Question, option: str) -> str:
    assert isinstance(question, BoonQuestion)
    if option in LAPSES:
        return LAPSES[option]
    fight, blow, boon = question.fight, question.blow, boons.BOONS[option]
    dice = fight.house.boon_figures[boon.number].dice
    extra = boon.expected(fight, blow, 0) if isinstance(boon, boons.DamageBoon) else 0
    figure = dice.name if dice else boon.amount(fight)
    does = BOON_EFFECTS[option].format(n=figure, tn=boon.tn(fight, blow), extra=signed(extra))
    is_house = isinstance(boon.cost, str) or isinstance(boon.figure, str)
    return f"{counted(price(fight, blow, boon), 'point')}. {does}" + " (house)" * is_house


def move_explained(fight: NovusFight, me: Fighter, name: str) -> str:
    move = MOVES[name]
    figures = move.figures(fight)
    terms = [
        f"{figures.cost if move.is_shot else signed(figures.cost)} AP" * bool(figures.cost),
        f"{signed(figures.attack)} to hit" * bool(figures.attack),
        f"{signed(figures.defense)} DEF" * bool(figures.defense),
    ]
    is_house = any(isinstance(each, str) for each in move.written)
    parts = [", ".join(filter(None, terms)) + "." * any(terms), MOVE_EFFECTS.get(name, "")]
    return " ".join(filter(None, [*parts, "(house)" * is_house]))


def declaration_explained(fight: NovusFight, me: Fighter, name: str) -> str:
    if name in MOVES:
        return move_explained(fight, me, name)
    house, to_hit = fight.house, signed(fight.house.defensive_attack)
    return {
        "dodge": f"{DODGE_COST} AP, {signed(house.dodge_defense)} DEF. (house)",
        "block": f"{house.block_cost} AP. A roll to stop one melee attack. (house)",
        "defensively": f"{to_hit} to hit, {signed(house.defensive_defense)} DEF. (house)",
        "hold": "The turn can then be put off for nothing.",
        "nothing": "Takes back what was declared.",
    }[name]
