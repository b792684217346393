"""Loads each file that it is given with little memory, and prints what came of them as JSON."""

import json
import resource
import sys

import fracas

CAP = 1_000_000_000


def outcome(file):
    try:
        return len(fracas.load(file).combatants)
    except fracas.InputError as error:
        return str(error)
    except MemoryError:
        return "MemoryError"


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    print(json.dumps({file: outcome(file) for file in sys.argv[1:]}))
