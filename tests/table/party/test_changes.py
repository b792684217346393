from fracas.games.novus.sheets.forms import SheetForm
from fracas.table.party.changes import changes, with_value

AXE, CLUB = {"name": "Axe"}, {"name": "Club"}


def test_the_last_of_a_list_is_lost_by_its_name():
    began = {"attacks": [AXE]}
    [change] = changes(SheetForm, "Ada", began, {"attacks": []}, began)
    assert (change.key, change.new) == ("Ada.attacks.Axe", None)


def test_a_weapon_that_comes_back_is_in_hand_again():
    broken, whole = {"weapons": [CLUB]}, {"weapons": [AXE, CLUB]}
    [change] = changes(SheetForm, "Ada", broken, whole, broken)
    assert with_value(SheetForm, broken, change.route, change.new, change.place) == whole
