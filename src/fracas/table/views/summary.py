"""How a fight stands, for one side or for the GM: what `show --json` prints."""

import json
from typing import NotRequired, TypedDict, cast
from zlib import crc32

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import NOT_COUNTED, ROUNDS, UNTIL_LIFTED, Condition
from fracas.core.game.description import find_game
from fracas.core.game.sheet_page import live_sheet_page
from fracas.core.live.saving import Data
from fracas.core.text.page import Page
from fracas.core.text.words import counted, signed
from fracas.table.commands.history import copy_so_far, rehearse
from fracas.table.state.pending_commands import CHOICE, Prompt
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.sight import Sight
from fracas.table.views import scenario
from fracas.table.views.scenes import Scene, scene_for

HEALTH_WORDS = ((1.0, "unhurt"), (0.75, "scratched"), (0.5, "hurt"), (0.25, "badly hurt"))
UNTITLED = "The fight"


class Row(TypedDict):
    name: str
    side: str
    state: str
    at: NotRequired[list[int]]
    situation: NotRequired[list[str]]
    health: int | str  # A word, for one whose figures aren't known. It then has none of the rest.
    conditions: list[str]
    full_health: NotRequired[int]
    initiative: NotRequired[int | None]
    status: NotRequired[str]
    marks: NotRequired[list[str]]
    abilities: NotRequired[list[scenario.Ability]]


class OpenQuestion(TypedDict):
    kind: str
    key: str
    who: str | None
    text: str
    options: list[str]


class View(TypedDict):
    """A game may add keys of its own."""

    name: str
    game: str
    viewer: str | None
    revision: int  # For a player it is a `checksum`, since a count would tell of secret steps.
    round: int
    turn: str | None
    over: bool
    winner: str | None
    escaped: bool
    ended_by: str | None
    goals: list[scenario.GoalRow]
    combatants: list[Row]
    question: OpenQuestion | None
    panels: NotRequired[list[str]]
    absent: NotRequired[list[str]]  # For the GM, as are the next three.
    waves: NotRequired[list[scenario.Wave]]
    notes: NotRequired[str]  # On the one acting.
    decided: NotRequired[bool]
    notice: NotRequired[str]
    log: NotRequired[list[str]]
    sheets: NotRequired[list[Data]]


def view_of(saved: SavedFight, name: str | None = None, log: bool = True) -> View:
    """The GM's view, or that of the named combatant's player. Without its log it is quick."""
    present = copy_so_far(saved)
    viewer = None if name is None else present.find(name)
    scene = scene_for(saved, viewer.entrant.side if viewer else None, present)
    view, work, sight = as_things_stand(scene), scene.work, scene.sight
    if viewer is not None:
        view["viewer"], view["revision"] = viewer.name, checksum(view)
    if log:
        view["notice"] = find_game(work.setup.game).notice
        view["log"] = [
            line for entry in scene.saved.log() if (line := sight.hindsight.tell(*entry))
        ]
        sheets = [
            sheet_of(sight, each).data for each in work.present + work.waves if sight.knows(each)
        ]
        view["sheets"] = json.loads(json.dumps(sheets))  # As `show --json` has them: no tuples.
    return view


def checksum(shown: object) -> int:
    return crc32(json.dumps(shown).encode())


def as_things_stand(scene: Scene) -> View:
    work, fight, sight = scene.work, scene.work.fight, scene.sight
    view: View = {
        "name": UNTITLED if sight.words.given_away_by(work.setup.name) else work.setup.name,
        "game": work.setup.game,
        "viewer": None,
        "revision": scene.saved.cursor.revision if sight.is_gm else 0,
        "round": fight.round,
        "turn": sight.calls(sight.acting) if sight.acting else None,
        "over": fight.over,
        "winner": fight.winner and sight.side_called(fight.winner),
        "escaped": fight.escaped,
        "ended_by": scenario.ending_of(sight),
        "goals": scenario.goal_rows(sight),
        "combatants": [row(sight, each) for each in work.present if sight.sees(each)],
        "question": question(scene),
    }
    if sight.is_gm:
        view["absent"] = [each.name for each in fight.combatants if work.seat(each).absent]
        view["waves"] = scenario.waves_of(sight)
        view["notes"] = sight.acting.entrant.abilities.notes if sight.acting else ""
        view["decided"] = work.under_way and fight.decided and not scene.prompt
    if fight.over and scene.prompt and not sight.is_gm:  # The GM has yet to settle the loot.
        sight = Sight(scene.saved.working_copy(), sight.side)
    return cast("View", view | lore_for(sight))


def lore_for(sight: Sight) -> Data:
    fight = sight.work.fight
    ours = sight.side or fight.encounter.party
    enemies = [each for each in fight.combatants if each.entrant.side != ours and sight.sees(each)]
    renamed = [sight.renamed.combatants[each.index] for each in enemies]
    return sight.work.live.lore(sight.renamed, renamed, sight.words.label)


def sheet_of(sight: Sight, one: Combatant) -> Page:
    fight = sight.renamed
    engine = sight.work.setup.engine
    return live_sheet_page(engine, fight, fight.combatants[one.index], sight.audience(one))


def row(sight: Sight, one: Combatant) -> Row:
    work, fight, seat = sight.work, sight.renamed, sight.work.seat(one)
    lasting = [each for each in one.conditions if each.affects != work.live.rulings.next_roll]
    seen: Row = {
        "name": sight.calls(one),
        "side": sight.side_of(one),
        "state": one.state,
        "health": health_word(one),
        "conditions": [
            sight.words.label(name) for name in dict.fromkeys(each.name for each in lasting)
        ],
    }
    if work.fight.has_places:
        seen["at"] = list(one.at)
    if situation := scenario.situation_of(sight, one):
        seen["situation"] = situation
    if not sight.knows(one):
        return seen
    if sight.is_own(one) and (abilities := scenario.abilities_of(one)):
        seen["abilities"] = abilities
    marks = {
        "surprised": one.entrant.surprised and not work.started,
        "book dice" if seat.book_dice else "real dice": seat.real_dice,
        "computer": seat.computer,
        "hidden": seat.hidden,
        f"as {seat.disguise}": bool(seat.disguise),
        "open": seat.open,
    }
    has_initiative = seat.has_initiative and work.live.rolls_initiative
    return seen | {
        "health": one.health,
        "full_health": one.entrant.full_health,
        "initiative": one.initiative if has_initiative else None,
        "conditions": [described(sight, one, each) for each in one.conditions],
        "status": work.live.status(fight, fight.combatants[one.index], sight.audience(one)),
        "marks": [mark for mark, has in marks.items() if has and sight.is_own(one)],
    }


def health_word(one: Combatant) -> str:
    if not one.up:
        return one.state
    share = one.health / one.entrant.full_health
    return next((word for least, word in HEALTH_WORDS if share >= least), "near collapse")


def described(sight: Sight, bearer: Combatant, condition: Condition) -> str:
    text = sight.words.label(condition.name) + f" {signed(condition.strength)}" * bool(
        condition.strength
    )
    if condition.turns != NOT_COUNTED:
        return f"{text} ({counted(condition.turns, 'more turn') if condition.turns else 'ending'})"
    if condition.clock == UNTIL_LIFTED:
        return text
    if condition.clock == ROUNDS:
        return f"{text} ({counted(condition.left, 'round')})"
    timer = sight.work.fight.combatants[condition.clock]
    whose = "own" if timer is bearer else f"{sight.calls(timer)}'s"
    if condition.left <= 1:
        return f"{text} ({'until' if condition.ends_at_start else 'through'} {whose} turn)"
    if condition.ends_at_start:
        return f"{text} (until {whose} turn, {condition.left} turns from now)"
    return f"{text} (through {whose} next {condition.left} turns)"


def question(scene: Scene) -> OpenQuestion | None:
    saved, sight, prompt, asked = scene.saved, scene.sight, scene.prompt, scene.asked
    if prompt is None or not (sight.is_gm or (asked is not None and sight.is_own(asked))):
        return None
    return {
        "kind": prompt.kind,
        "key": prompt.key,
        "who": asked.name if asked else None,
        "text": worded_for(saved, sight, prompt) if sight.secrets else prompt.text,
        "options": list(options_for(sight, prompt).values()),
    }


def worded_for(saved: SavedFight, sight: Sight, prompt: Prompt) -> str:
    """A prompt's own text is for the GM, so the question is asked again with this side's names."""
    if prompt.kind != CHOICE:  # A roll's modifiers are named, and a GM may have made one up.
        names = (each for each in sight.words.conditions_so_far if each in prompt.text)
        is_safe = not sight.words.given_away_by(prompt.text) or all(
            sight.words.label(n) == n for n in names
        )
        return prompt.text if is_safe else f"Give the {prompt.key}."
    work, asked = rehearse(saved)
    if asked is None or work.source.question is None or asked.prompt.key != prompt.key:
        return work.live.questions[prompt.key].text
    sight.rename(work)
    return work.live.word_question(work.source.question)


def options_for(sight: Sight, prompt: Prompt) -> dict[int, str]:
    """By the number that answers with each."""
    options = dict(enumerate(prompt.options, 1))
    kind = sight.work.live.questions.get(prompt.key)
    if kind is not None and kind.names_combatants:
        for number, option in list(options.items()):
            if one := sight.work.named.get(option):
                options[number] = sight.calls(one) * sight.sees(one)
    return {number: option for number, option in options.items() if option}
