import json

import pytest

from fracas.files.edit.json_patch import patch_json

TEXT = '{ "a":1,\n  "things": [ {"name": "x", "n": 1.50}, {"name": "y,]"} ], "none": [] }\n'


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"a":1', '"a":true'),
        ('"a":1,\n  ', ""),
        ('{"name": "x", "n": 1.50}, ', ""),
        ('{"name": "y,]"}', '{"name": "y,]", "used": 1}, {"name": "z"}'),
        ('"none": []', '"none": ["é"], "b": null'),
    ],
)
def test_only_what_changes_is_written_again(old, new):
    wanted = TEXT.replace(old, new)
    assert patch_json(TEXT, json.loads(wanted)) == wanted


def test_a_new_file_is_indented():
    assert patch_json("", {"a": [1]}) == '{\n  "a": [\n    1\n  ]\n}\n'
