import pickle

from fracas.core.dice.figure import Figure, figure_of


def test_a_figure_goes_to_a_worker_with_its_parts():
    sent = pickle.loads(pickle.dumps(figure_of(("base", 15), ("nothing", 0), ("load", -2))))
    assert (sent.total, sent.parts) == (13, (("base", 15), ("load", -2)))


def test_a_new_figure_has_nothing_of_one_that_was_thrown_away():
    figure_of(("base", 15))
    figure = Figure(labelled=False)
    figure.add("dodging", 3)
    assert (figure.total, figure.parts) == (3, ())
