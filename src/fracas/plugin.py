"""All that a game in another package imports. docs/adding-a-game.md builds one from these names.

Each is imported on first use, since a game's entry point is read at every start.
"""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.core.abilities.choice import PowerChoice
    from fracas.core.abilities.effects import Effects
    from fracas.core.abilities.plain_tactics import PlainTactics
    from fracas.core.abilities.resistance import resist
    from fracas.core.abilities.triggers import note_hit
    from fracas.core.combat.abilities import Abilities, Effect
    from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP, Combatant
    from fracas.core.combat.conditions import Condition, ConditionKind
    from fracas.core.combat.fight import Ending, Fight
    from fracas.core.combat.orders import ordered_target, wants_to_flee
    from fracas.core.combat.reach import why_not_melee
    from fracas.core.combat.referee import Referee
    from fracas.core.combat.tactics import Tactics
    from fracas.core.dice.notation import parse_dice
    from fracas.core.dice.rolls import Result, Roll
    from fracas.core.dice.source import Menu
    from fracas.core.events.narration import CORE, Narration, Reader
    from fracas.core.events.records import AttackName, Event, Label, SideName, Who, saved_as
    from fracas.core.game.description import Game
    from fracas.core.game.engine import Engine, Tallied, Trial
    from fracas.core.game.rulebook import Rulebook
    from fracas.core.live.abilities import BREAK, MAKE_ROUTINE, USE
    from fracas.core.live.actions import Action, Command, Kind, Slot
    from fracas.core.live.on_the_map import Move, OnTheMap
    from fracas.core.live.play import Audience, LivePlay, Outcome, QuestionKind
    from fracas.core.live.rulings import Rulings
    from fracas.core.live.saving import Saving
    from fracas.core.sheets.ability_forms import abilities_of, with_abilities
    from fracas.core.sheets.effect_forms import EffectForm, PlacedEffectForm
    from fracas.core.sheets.forms import Count, Form, within
    from fracas.core.sheets.shorthand import Shorthand
    from fracas.core.text.page import Page

__all__ = [
    "BREAK",
    "CORE",
    "DEAD",
    "DOWN",
    "GONE",
    "MAKE_ROUTINE",
    "UP",
    "USE",
    "Abilities",
    "Action",
    "AttackName",
    "Audience",
    "Combatant",
    "Command",
    "Condition",
    "ConditionKind",
    "Count",
    "Effect",
    "EffectForm",
    "Effects",
    "Ending",
    "Engine",
    "Event",
    "Fight",
    "Form",
    "Game",
    "Kind",
    "Label",
    "LivePlay",
    "Menu",
    "Move",
    "Narration",
    "OnTheMap",
    "Outcome",
    "Page",
    "PlacedEffectForm",
    "PlainTactics",
    "PowerChoice",
    "QuestionKind",
    "Reader",
    "Referee",
    "Result",
    "Roll",
    "Rulebook",
    "Rulings",
    "Saving",
    "Shorthand",
    "SideName",
    "Slot",
    "Tactics",
    "Tallied",
    "Trial",
    "Who",
    "abilities_of",
    "note_hit",
    "ordered_target",
    "parse_dice",
    "resist",
    "saved_as",
    "wants_to_flee",
    "why_not_melee",
    "with_abilities",
    "within",
]

__getattr__ = exports(__name__)
