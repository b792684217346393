import pytest

import fracas

HEAD = 'game = "novus"\n'


def entry(name, *lines):
    return "\n".join(["[[combatants]]", f'name = "{name}"', *lines, ""])


def error_in(file, **keys):
    with pytest.raises(fracas.InputError) as error:
        fracas.load(file, **keys)
    return str(error.value)


def names(encounter):
    return [each.name for each in encounter.combatants]
