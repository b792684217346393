"""For test_builds.py. It is started as scripts/run starts fracas, and its build appears midway."""

import asyncio
import sys
from pathlib import Path

import fracas
from fracas.analysis.questions.simulation import simulate
from fracas.analysis.running.runner import Effort, Plan, Runner
from fracas.table.table import Table
from fracas.table.views.forecast import moments_of, point_at
from fracas.web.builder.balance import questions
from fracas.web.builder.draft import Draft
from fracas.web.server.background import in_background
from fracas.web.server.folder import Folder

IS_COMPILED = "__import__('fracas').COMPILED"
QUESTIONS = [
    questions.SimulateQuestion(),
    questions.BalanceQuestion("Werewolf.count", 0.5),
    questions.StudyQuestion({"Werewolf.hp": "30,40"}),
    questions.GauntletQuestion(
        day=questions.ChosenDay((questions.THIS_FIGHT, "pow-duel"), (None,))
    ),
]


def in_pool(function, *arguments):
    return runner.executor.submit(function, *arguments).result()


def build_appears(played):
    if Path("nearly").exists():
        assert not in_pool(eval, IS_COMPILED)
        Path("nearly").rename("compiled")


assert not fracas.COMPILED
assert not asyncio.run(in_background(eval, IS_COMPILED))

with Runner(2, progress=build_appears) as runner:
    runner.start_pool()
    for name in sys.argv[1:]:
        found = simulate(fracas.load(name), Plan(Effort(8), 1, None, runner))
        assert found == fracas.simulate(name, 8, seed=1, jobs=1), name
        assert in_pool(eval, IS_COMPILED)

    # What the table sends its workers. Those have the lowest priority, and would be slow here.
    draft = Draft.open(Folder(Path.cwd()), "pow-duel").frozen()
    for question in QUESTIONS:
        found = in_pool(question.answer, draft, 0.2, None)
        assert question.page(found) == question.page(question.answer(draft, 0.2, None))
        assert in_pool(question.basis, draft) == question.basis(draft)
    duel = fracas.load("pow-duel")
    with Table.create(duel, Path("duel.fracas"), 1, started=True) as table:
        point = in_pool(point_at, table.path, moments_of(table.saved)[-1])
        assert set(point.chances) == set(duel.sides)

assert asyncio.run(in_background(eval, IS_COMPILED))
print("All alike.")
