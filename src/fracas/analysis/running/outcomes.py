"""How each fight ended, kept fight by fight, so that two runs on one seed can be compared."""

from mypy_extensions import mypyc_attr

from fracas.analysis.running.batch import Job, has_died


@mypyc_attr(serializable=True)
class Marks:
    """A byte for each fight, which is 1 if the side won, or if a player character died."""

    def __init__(self, won: bytes, died: bytes, rounds: int) -> None:
        self.fights = len(won)
        self.won = won
        self.died = died
        self.rounds = rounds

    def add(self, later: "Marks") -> None:
        self.fights += later.fights
        self.won += later.won
        self.died += later.died
        self.rounds += later.rounds


def play_marked(job: Job, side: str, first: int, count: int) -> Marks:
    report = job.silent()
    won: list[bool] = []
    died: list[bool] = []
    rounds = 0
    for index in range(first, first + count):
        fight = job.play(index, report)
        won.append(fight.winner == side)
        died.append(any(has_died(combatant) for combatant in fight.combatants))
        rounds += fight.round
    return Marks(bytes(won), bytes(died), rounds)
