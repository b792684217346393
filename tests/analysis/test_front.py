from fracas import analysis


def test_every_name_of_the_front_can_be_imported():
    assert [name for name in analysis.__all__ if not hasattr(analysis, name)] == []
