"""What has to be the same on a worker, for its fights to be the ones that we would play."""

import sys
from collections.abc import Mapping
from importlib.metadata import entry_points

from fracas.core.build import __version__, rules_digest
from fracas.core.errors import FracasError
from fracas.core.game.description import ENTRY_POINT

Build = Mapping[str, str]


def this_build() -> Build:
    build = {
        "fracas": f"{__version__} (rules {rules_digest('fracas')})",
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
    }
    for game in entry_points(group=ENTRY_POINT):
        package = game.module.partition(".")[0]
        if game.dist is not None and package not in build:
            build[package] = f"{game.dist.version} (rules {rules_digest(package)})"
    return build


# A client asks its workers for this by name, so it is plain data that any version can read.
BUILD = this_build()


def check_build(worker: str, theirs: Build, ours: Build) -> None:
    """A game that the worker lacks is no fault until it is played."""
    for name, version in ours.items():
        if theirs.get(name, version) != version:
            raise FracasError(
                f"worker {worker}: it has {name} {theirs[name]}, and this machine has {version}. "
                "Install the same on both, and restart the worker."
            )


def no_fracas(worker: str) -> FracasError:
    return FracasError(
        f"worker {worker}: it has no fracas, and this machine has {BUILD['fracas']}. "
        'Run `pip install ".[cluster]"` there in a copy of the same checkout, '
        "and restart the worker."
    )
