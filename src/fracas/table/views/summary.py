"""What one person may see. All that reaches a player is chosen by a `Sight`, then `renamed`."""

import re
from dataclasses import dataclass
from typing import Any

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import ROUNDS, UNTIL_LIFTED, Condition
from fracas.core.events.events import Event, FightEnded, OrderSet, RoundBegan
from fracas.core.game.description import find_game
from fracas.core.live.play import Audience, Data
from fracas.core.text.words import counted, signed
from fracas.table.state.drafts import GM, Prompt
from fracas.table.state.events import Changed, Noted, TurnBegan
from fracas.table.state.live_fight import Cursor, Journal
from fracas.table.state.working_copy import Stage

UNSEEN = "Someone unseen"
HEALTH_WORDS = ((1.0, "unhurt"), (0.75, "scratched"), (0.5, "hurt"), (0.25, "badly hurt"))


@dataclass(frozen=True)
class Sight:
    """One side's, or with no side, the GM's."""

    stage: Stage
    side: str | None

    def is_own(self, combatant: Combatant) -> bool:
        return self.side in (None, combatant.entrant.side)

    def sees(self, combatant: Combatant) -> bool:
        return self.is_own(combatant) or not self.stage.is_hidden(combatant)

    def knows(self, combatant: Combatant) -> bool:
        return self.is_own(combatant) or (self.sees(combatant) and self.stage.seat(combatant).open)

    def audience(self, combatant: Combatant) -> Audience:
        if self.side is None:
            return Audience.GM
        return Audience.OWN_SIDE if self.is_own(combatant) else Audience.OTHERS

    def options(self, prompt: Prompt) -> list[str]:
        unseen = {each.name for each in self.stage.fight.combatants if not self.sees(each)}
        return [option for option in prompt.options if option not in unseen]

    def calls(self, combatant: Combatant) -> str:
        if not self.sees(combatant):
            return UNSEEN
        disguise = "" if self.is_own(combatant) else self.stage.seat(combatant).disguise
        return disguise or combatant.name


def view_of(journal: Journal, name: str | None = None, log: bool = True) -> Data:
    """The GM's view, or that of the named combatant's player. Without its log it is quick."""
    stage = journal.stage()
    fight = stage.fight
    viewer = None if name is None else stage.find(name)
    sight = Sight(stage, None if viewer is None else viewer.entrant.side)
    view = as_things_stand(sight, journal.cursor) | {"viewer": viewer and viewer.name}
    if log:
        named = {each.name: each for each in fight.combatants}
        view["notice"] = find_game(stage.ground.game).notice
        view["log"] = [line for entry in journal.log() if (line := tell(sight, named, *entry))]
        known = [each for each in stage.present if sight.knows(each)]
        view["sheets"] = [stage.live.show_sheet(fight, e, sight.audience(e)).data for e in known]
    return renamed(sight, view)


def as_things_stand(sight: Sight, cursor: Cursor) -> Data:
    """With true names, so it has yet to be `renamed`."""
    stage, fight = sight.stage, sight.stage.fight
    under_way = stage.started and not fight.over
    drafts = cursor.drafts
    view = {
        "name": stage.ground.name,
        "game": stage.ground.game,
        "viewer": None,
        "revision": cursor.revision,
        "round": fight.round,
        "turn": fight.acting.name if under_way and sight.sees(fight.acting) else None,
        "over": fight.over,
        "winner": fight.winner,
        "escaped": fight.escaped,
        "combatants": [row(sight, each) for each in stage.present if sight.sees(each)],
        "question": question(sight, drafts[-1].prompt) if drafts else None,
    }
    ours = sight.side or fight.encounter.party
    enemies = [each for each in fight.combatants if each.entrant.side != ours and sight.sees(each)]
    view |= stage.live.lore(fight, {each.index: sight.calls(each) for each in enemies})
    if sight.side is None:
        view["absent"] = [each.name for each in fight.combatants if stage.seat(each).absent]
        view["decided"] = under_way and fight.decided
    return view


def row(sight: Sight, combatant: Combatant) -> Data:
    stage = sight.stage
    seat = stage.seat(combatant)
    seen: Data = {"name": combatant.name, "side": combatant.entrant.side, "state": combatant.state}
    if stage.fight.board is not None:
        seen["at"] = list(combatant.at)
    if not sight.knows(combatant):
        one_off = stage.live.one_off("", 0).affects
        conditions = [each.name for each in combatant.conditions if each.affects != one_off]
        return seen | {"health": health_word(combatant), "conditions": conditions}
    has_initiative = seat.has_initiative and stage.live.rolls_initiative
    marks = {
        "surprised": combatant.entrant.surprised and not stage.started,
        "book dice" if seat.book_dice else "real dice": seat.real_dice,
        "computer": seat.computer,
        "hidden": seat.hidden,
        f"as {seat.disguise}": bool(seat.disguise),
        "open": seat.open,
    }
    return seen | {
        "health": combatant.health,
        "full_health": combatant.entrant.full_health,
        "initiative": combatant.initiative if has_initiative else None,
        "conditions": [described(stage, combatant, each) for each in combatant.conditions],
        "status": stage.live.status(stage.fight, combatant, sight.audience(combatant)),
        "marks": [mark for mark, has in marks.items() if has and sight.is_own(combatant)],
    }


def health_word(combatant: Combatant) -> str:
    if not combatant.up:
        return combatant.state
    share = combatant.health / combatant.entrant.full_health
    return next((word for least, word in HEALTH_WORDS if share >= least), "near collapse")


def described(stage: Stage, bearer: Combatant, condition: Condition) -> str:
    text = condition.name + (f" {signed(condition.amount)}" if condition.amount else "")
    if condition.clock == UNTIL_LIFTED:
        return text
    if condition.clock == ROUNDS:
        return f"{text} ({counted(condition.left, 'round')})"
    timer = stage.fight.combatants[condition.clock]
    whose = "own" if timer is bearer else f"{timer.name}'s"
    times = f" × {condition.left}" if condition.left > 1 else ""
    return f"{text} ({'until' if condition.ends_at_start else 'through'} {whose} turn{times})"


def question(sight: Sight, prompt: Prompt | None) -> Data | None:
    assert prompt is not None
    everyone = sight.stage.fight.combatants
    # A newcomer isn't here until the command that brings it in has finished.
    asked = None if prompt.who == GM or prompt.who >= len(everyone) else everyone[prompt.who]
    if sight.side is not None and (asked is None or not sight.is_own(asked)):
        return None
    return {
        "kind": prompt.kind,
        "key": prompt.key,
        "who": asked and asked.name,
        "text": prompt.text,
        "options": sight.options(prompt),
    }


def tell(sight: Sight, named: dict[str, Combatant], event: Event, hidden_then: list[str]) -> str:
    ground = sight.stage.ground
    if sight.side is None:
        return ground.narrate(event)

    def sees(name: str) -> bool:
        # A name is unknown only while the command that brings it in waits on a question.
        one = named.get(name)
        return one is not None and (
            sight.is_own(one) or (sight.sees(one) and name not in hidden_then)
        )

    def knows(name: str) -> bool:
        return sees(name) and sight.knows(named[name])

    involved = [getattr(event, key) for key in ("who", "target") if hasattr(event, key)]
    if getattr(event, "secret", False) or (involved and not any(map(sees, involved))):
        return ""
    if isinstance(event, OrderSet):
        return ground.narrate(OrderSet(tuple(filter(sees, event.order))))
    if isinstance(event, RoundBegan | FightEnded | Noted | Changed | TurnBegan):
        return ground.narrate(event)
    return ground.live.retell(event, knows, sees)


def renamed(sight: Sight, view: Data) -> Data:
    """Every text in the view, old log lines and notes too, with each name as this side knows it."""
    everyone = sight.stage.fight.combatants
    calls = {each.name.casefold(): sight.calls(each) for each in everyone}
    secret = {each.name.casefold() for each in everyone if sight.calls(each) != each.name}
    if not secret:
        return view
    # The longest first, so that a hidden "Orc" leaves "Orc 2" alone.
    names = sorted((each.name for each in everyone), key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)

    def rename(found: re.Match[str]) -> str:
        name = found[0].casefold()
        return calls[name] if name in secret else found[0]

    def within(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: within(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [within(each) for each in value]
        return pattern.sub(rename, value) if isinstance(value, str) else value

    return dict(within(view))
