"""All that a game in another package imports. docs/adding-a-game.md builds one from these names.

Each is imported on first use, since a game's entry point is read at every start.
"""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP, Combatant
    from fracas.core.combat.conditions import Condition, ConditionKind
    from fracas.core.combat.fight import Ending, Fight
    from fracas.core.combat.referee import Referee
    from fracas.core.combat.tactics import Tactics, ordered_target
    from fracas.core.dice.notation import parse_dice
    from fracas.core.dice.rolls import Result, Roll
    from fracas.core.dice.source import Menu
    from fracas.core.events.narration import CORE, Narration, Reader
    from fracas.core.events.records import AttackName, Event, Label, SideName, Who, saved_as
    from fracas.core.game.description import Game
    from fracas.core.game.engine import Engine, Tallied, Trial
    from fracas.core.game.rulebook import Rulebook
    from fracas.core.live.actions import Action, Command, Kind, Slot
    from fracas.core.live.on_the_map import Move, OnTheMap
    from fracas.core.live.play import Audience, LivePlay, Outcome, QuestionKind
    from fracas.core.live.rulings import Rulings
    from fracas.core.live.saving import Saving
    from fracas.core.sheets.forms import Count, Form, within
    from fracas.core.sheets.shorthand import Shorthand
    from fracas.core.text.page import Page

__all__ = [
    "CORE",
    "DEAD",
    "DOWN",
    "GONE",
    "UP",
    "Action",
    "AttackName",
    "Audience",
    "Combatant",
    "Command",
    "Condition",
    "ConditionKind",
    "Count",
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
    "ordered_target",
    "parse_dice",
    "saved_as",
    "within",
]

__getattr__ = exports(__name__)
