"""The open question, with all that a screen needs to ask it."""

from fracas.table.commands.catalog import TRY, actions
from fracas.table.commands.verb import Verb
from fracas.table.state.pending_commands import CHOICE, GM, OUTCOME, RULING
from fracas.table.views.scenes import Scene
from fracas.table.views.summary import OpenQuestion, options_for

THE_GM = "the GM"


class Asking(OpenQuestion):
    notes: list[str]  # What each option costs and does.
    advised: int | None  # The computer's option. It knows secrets, so only the GM is told.
    dice: list[int]  # The faces of each die that is wanted.
    proposal: str  # What the GM is ruling on,
    checks: list[str]  # and the rolls that they might set.


def asking(scene: Scene, question: OpenQuestion) -> Asking:
    work, sight, prompt = scene.work, scene.sight, scene.prompt
    assert prompt is not None
    options = [prompt.options[number - 1] for number in options_for(sight, prompt)]
    notes, advised = [""] * len(options), None
    if prompt.kind == CHOICE and (asked := work.source.question):
        notes = [work.live.explain(asked, each) for each in options]
        if sight.is_gm and (choice := work.tactics_of(asked.who).choose(asked)) in options:
            advised = options.index(choice)
    command, actor = scene.saved.cursor.drafts[-1].command, work.fight.acting
    proposal = ""
    if command and command.action == TRY.name and prompt.kind in (RULING, OUTCOME):
        actor = work.named.get(command.actor, actor)
        proposal = f"{actor.name} tries: {command.slots['text']}"
    checks = list(work.live.rulings.checks(actor)) * (prompt.kind == RULING)
    return Asking(
        **question, notes=notes, advised=advised, dice=prompt.dice, proposal=proposal, checks=checks
    )


def awaited(scene: Scene) -> str:
    """Who has to answer. That an enemy is asked anything would tell of its abilities."""
    if scene.prompt is None:
        return ""
    return scene.asked.name if scene.asked and scene.sight.is_own(scene.asked) else THE_GM


def is_a_slip_still(scene: Scene) -> bool:
    """Whether the one acting may take its action back: no die is rolled, and no ruling given."""
    if len(drafts := scene.saved.cursor.drafts) != 1 or (command := drafts[0].command) is None:
        return False
    is_theirs = not command.actor and not isinstance(actions(scene.work.live)[command.action], Verb)
    return is_theirs and not any(e.get("opens_roll") or e["who"] == GM for e in drafts[0].answers)
