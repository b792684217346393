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


def in_worker(function, *arguments):
    return asyncio.run(in_background(function, *arguments))


def build_appears(played):
    if Path("nearly").exists():
        assert not runner.executor.submit(eval, IS_COMPILED).result()
        Path("nearly").rename("compiled")


assert not fracas.COMPILED
assert not in_worker(eval, IS_COMPILED)

with Runner(2, progress=build_appears) as runner:
    runner.start_pool()
    for name in sys.argv[1:]:
        found = simulate(fracas.load(name), Plan(Effort(8), 1, None, runner))
        assert found == fracas.simulate(name, 8, seed=1, jobs=1), name
        assert runner.executor.submit(eval, IS_COMPILED).result()

assert in_worker(eval, IS_COMPILED)
draft = Draft.open(Folder(Path.cwd()), "pow-duel").frozen()
for question in (
    questions.SimulateQuestion(),
    questions.BalanceQuestion("Werewolf.count", 0.5),
    questions.StudyQuestion({"Werewolf.hp": "30,40"}),
    questions.GauntletQuestion((questions.THIS_FIGHT, "pow-duel")),
):
    found = in_worker(question.answer, draft, 0.2, None)
    assert question.page(found) == question.page(question.answer(draft, 0.2, None))
    assert in_worker(question.basis, draft) == question.basis(draft)

with Table.create(fracas.load("pow-duel"), Path("duel.fracas"), 1, started=True) as table:
    moment = table.path, moments_of(table.saved)[-1]
    assert in_worker(point_at, *moment).chances.keys() == set(fracas.load("pow-duel").sides)
print("All alike.")
