"""How a call travels to a worker, which first checks that its fracas matches ours."""

import pickle
import sys
import traceback
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any

import cloudpickle
from distributed import get_worker

from fracas.core.errors import FracasError, InputError
from fracas.core.game.description import ENTRY_POINT
from fracas.core.version import __version__, rules_digest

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


@dataclass(frozen=True)
class PackedCall:
    call: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return carry_out, (BUILD, self.call)


def packed(call: Callable[[], object]) -> bytes:
    try:
        pickled = cloudpickle.dumps(call)
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"the tactics can't be sent to a cluster ({error}). "
            "Keep open files, locks and the like out of the class and the globals that it uses."
        ) from error
    return pickle.dumps(PackedCall(zlib.compress(pickled, level=1)))


def carry_out(wanted: Build, call: bytes) -> bytes:
    """Errors are returned, so that any which Dask raises is a fault of the cluster's."""
    worker = get_worker().address
    reply: tuple[object, Exception | None]
    try:
        check_build(worker, BUILD, wanted)
        reply = pickle.loads(zlib.decompress(call))(), None
    except ModuleNotFoundError as error:
        reply = None, missing(worker, error)
    except FracasError as error:
        reply = None, error
    except Exception as error:
        error.add_note(f"On worker {worker}:\n{traceback.format_exc()}")
        reply = None, error
    return bytes(cloudpickle.dumps(reply))


def missing(worker: str, error: ModuleNotFoundError) -> FracasError:
    return FracasError(
        f'worker {worker}: it has no module "{error.name}", which the game or the tactics need. '
        "Install that there, and restart the worker."
    )


def unpacked(reply: bytes) -> Any:
    result, error = pickle.loads(reply)
    if error is not None:
        raise error
    return result
