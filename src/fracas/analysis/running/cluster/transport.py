"""How a call travels to a worker, and what the worker does with it.

A scheduler unpickles each task, and may have no fracas. So the task is `pickle.loads` of some
bytes, and loading those is what calls `carry_out`. The call itself is pickled once more inside
them, to be opened only by a worker that has found its own build to match.
"""

import pickle
import traceback
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cloudpickle
from distributed import get_worker

from fracas.analysis.running.cluster.matching import BUILD, Build, check_build
from fracas.core.errors import FracasError, InputError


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
