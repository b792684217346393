"""Questions about an encounter that are answered by playing it.

These names are all that the terminal and the browser use. Each is imported on first use, so only
a report waits for Matplotlib.
"""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.analysis.output.pages import (
        advice_page,
        balance_page,
        gauntlet_page,
        odds_page,
        replay_page,
        simulation_page,
        study_page,
    )
    from fracas.analysis.output.reports.layouts import (
        advice_report,
        balance_report,
        gauntlet_report,
        simulation_report,
        study_report,
    )
    from fracas.analysis.questions.margins import with_margin
    from fracas.analysis.questions.rests import RESTS
    from fracas.analysis.questions.results import value_text
    from fracas.analysis.running.builds import LONG_RUN, is_build_ready, speed_advice
    from fracas.analysis.running.jobs import check_sides
    from fracas.analysis.running.runner import USUAL_FIGHTS, Progress, Runner
    from fracas.analysis.running.workers import interrupts_held, new_pool

__getattr__ = exports(__name__)
