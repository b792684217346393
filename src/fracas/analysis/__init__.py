"""Questions about an encounter that are answered by playing it.

These names are all that the terminal and the browser use. Each is imported on first use, so only
a report waits for Matplotlib.
"""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.analysis.output.balancing_pages import balance_page, gauntlet_page, study_page
    from fracas.analysis.output.pages import odds_page, replay_page, simulation_page
    from fracas.analysis.output.reports.balance import balance_report
    from fracas.analysis.output.reports.gauntlet import gauntlet_report
    from fracas.analysis.output.reports.simulation import simulation_report
    from fracas.analysis.output.reports.study import study_report
    from fracas.analysis.questions.day import RESTS
    from fracas.analysis.questions.gauntlet import plan_day
    from fracas.analysis.questions.results import value_text
    from fracas.analysis.running.jobs import check_sides
    from fracas.analysis.running.runner import USUAL_FIGHTS, Progress, Runner
    from fracas.analysis.running.workers import interrupts_held, new_pool

__all__ = [
    "RESTS",
    "USUAL_FIGHTS",
    "Progress",
    "Runner",
    "balance_page",
    "balance_report",
    "check_sides",
    "gauntlet_page",
    "gauntlet_report",
    "interrupts_held",
    "new_pool",
    "odds_page",
    "plan_day",
    "replay_page",
    "simulation_page",
    "simulation_report",
    "study_page",
    "study_report",
    "value_text",
]

__getattr__ = exports(
    __name__,
    {
        "output.balancing_pages": "balance_page gauntlet_page study_page",
        "output.pages": "odds_page replay_page simulation_page",
        "output.reports.balance": "balance_report",
        "output.reports.gauntlet": "gauntlet_report",
        "output.reports.simulation": "simulation_report",
        "output.reports.study": "study_report",
        "questions.day": "RESTS",
        "questions.gauntlet": "plan_day",
        "questions.results": "value_text",
        "running.jobs": "check_sides",
        "running.runner": "USUAL_FIGHTS Progress Runner",
        "running.workers": "interrupts_held new_pool",
    },
)
