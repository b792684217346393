"""Gets from an address to an executor, or says why it can't."""

import socket
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from fracas.core.errors import FracasError, InputError

SECONDS_TO_CONNECT = 5.0


@contextmanager
def cluster_at(address: str) -> Iterator[tuple[Executor, int]]:
    """Also gives the number of batches that it can play at once."""
    place = host_and_port(address)
    check_installed()
    check_reachable(address, place)
    from fracas.analysis.running.cluster.executor import ClusterExecutor, quiet_loop

    with quiet_loop() as loop, ClusterExecutor(address, loop) as executor:
        yield executor, executor.open(SECONDS_TO_CONNECT)


def host_and_port(address: object) -> tuple[str, int]:
    if isinstance(address, str) and address.split() == [address]:
        with suppress(ValueError):
            parts = urlsplit(address if "://" in address else f"tcp://{address}")
            is_bare = address in (parts.netloc, f"tcp://{parts.netloc}", f"tls://{parts.netloc}")
            if is_bare and parts.hostname and parts.port and parts.username is None:
                return parts.hostname.encode("idna").decode(), parts.port
    raise InputError(
        f"the cluster's address is {address!r}. Give the one that `dask scheduler` prints, "
        "as tcp://HOST:PORT."
    )


def check_installed() -> None:
    try:
        import distributed  # noqa: F401
    except ImportError as error:
        raise FracasError(
            f"a cluster needs Dask distributed, which can't be imported ({error}). "
            'Run `pip install ".[cluster]"` in a checkout of fracas.'
        ) from error


def check_reachable(address: str, place: tuple[str, int]) -> None:
    """Dask would keep trying, and then report any failure as a timeout."""
    try:
        socket.create_connection(place, SECONDS_TO_CONNECT).close()
    except OSError as error:
        raise FracasError(
            f"cluster {address}: it can't be reached ({error.strerror or error}). "
            "Check the address, and that `dask scheduler` is running there."
        ) from error
