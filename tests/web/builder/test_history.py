from fracas.web.builder.history import History


def test_typing_in_one_field_is_one_step_and_a_new_change_ends_redo():
    history = History(data := {"orcs": [1]})
    for name in ("O", "Or", "Orc"):
        data["name"] = name
        history.record("name")
    for orc in (2, 3):
        data["orcs"].append(orc)
        history.record()
    history.record()  # Nothing has changed.
    for orcs in ([1, 2], [1]):
        history.undo()
        assert data == {"orcs": orcs, "name": "Orc"}
    for _ in range(2):
        history.undo()
        assert data == {"orcs": [1]}
    history.redo()
    assert data == {"orcs": [1], "name": "Orc"}
    data["name"] = "Imp"
    history.record("name")
    history.redo()
    assert data == {"orcs": [1], "name": "Imp"}
    history.undo()
    assert data["name"] == "Orc"
