import pytest

from fracas.web.server.folder import Folder
from fracas.web.server.maps import picture_response
from tests.files.maps.kit import picture


def test_a_picture_is_made_afresh_as_a_jpeg(folder):
    (folder / "a.png").write_bytes(picture() + b"<script>")
    response = picture_response(Folder(folder), "a.png", is_an_export=False)
    assert response.media_type == "image/jpeg"
    assert response.body.startswith(b"\xff\xd8\xff")
    assert b"<script>" not in response.body


@pytest.mark.parametrize("name", ["../a.png", ".a.png", "notes.png", "gone.png"])
def test_nothing_is_served_but_a_picture_of_the_folders(folder, name):
    for each in "../a.png", ".a.png":
        (folder / each).write_bytes(picture())
    (folder / "notes.png").write_text("<html>")
    assert picture_response(Folder(folder), name, is_an_export=False) is None
