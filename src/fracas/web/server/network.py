"""The socket that the table listens on, and the addresses at which phones can find it."""

import errno
import math
import os
import socket
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address
from typing import Any, ClassVar
from weakref import WeakSet

import ifaddr

from fracas.core.errors import InputError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8765
PORTS_TRIED = 100
# On Windows, the event loop fails if it has more than 512 sockets to watch.
MOST_CONNECTIONS = 500 if os.name == "nt" else math.inf
# Adapters of containers, virtual machines and VPNs, which a phone is unlikely to reach.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "virtual", "vmnet", "vbox", "tun", "wg")


class Network:
    # The server sets these.
    start_accepting: Callable[[socket.socket], Awaitable[None]]
    stop_accepting: Callable[[], None]

    def __init__(self, port: int | None, lan: bool, usual: int = USUAL_PORT) -> None:
        """A port that was asked for is had or refused. Otherwise the first free one will do."""
        self.lan = lan
        ports = [port] if port else range(usual, min(usual + PORTS_TRIED, 65536))
        for self.port in ports:
            try:
                check_free(LOOPBACK if lan else EVERYWHERE, self.port)
                self.socket = listen(EVERYWHERE if lan else LOOPBACK, self.port)
                return
            except OSError as error:
                cause = cause_of(error)
        advice = "Choose another --port" + (", or leave it out to get a free one" if port else "")
        raise InputError(f"Port {self.port} {cause}. {advice}.")

    async def let_phones_join(self) -> None:
        """Listen on every address, at the same port. Pages that are open stay connected."""
        if self.lan:
            return
        self.stop_accepting()
        try:
            self.socket = listen(EVERYWHERE, self.port)
            self.lan = True
        except OSError as error:
            self.socket = listen(LOOPBACK, self.port)
            raise InputError(
                f"Phones can't join: on the network, port {self.port} {cause_of(error)}. "
                "Start `fracas table` with another --port."
            ) from None
        finally:
            await self.start_accepting(self.socket)

    def url(self, path: str, host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}{path}"


class Listener(socket.socket):
    """asyncio passes quietly over a connection that was aborted, and prints any other error."""

    accepted: ClassVar[WeakSet[socket.socket]] = WeakSet()  # They may outlive their listener.

    def accept(self) -> tuple[socket.socket, Any]:
        try:
            connection, address = super().accept()
        except OSError as error:
            if error.errno in (errno.ECONNRESET, errno.ENOTCONN):  # The phone has gone already.
                raise ConnectionAbortedError from error
            raise
        if sum(each.fileno() != -1 for each in self.accepted) >= MOST_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self.accepted.add(connection)
        return connection, address


def check_free(host: str, port: int) -> None:
    """Windows and macOS let one program have a port on loopback while another has it everywhere.

    This never listens, so it lets no one in.
    """
    with socket.socket() as probe:
        # As `create_server` does. On Windows, the option would let it bind to a port in use.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        probe.bind((host, port))


def listen(host: str, port: int) -> socket.socket:
    listener = Listener(fileno=socket.create_server((host, port)).detach())
    # asyncio turns this on only for sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def cause_of(error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return "is in use, perhaps by another `fracas table`"
    return f"can't be opened ({os.strerror(error.errno or 0)})"


def addresses() -> list[str]:
    """This computer's, the likeliest first. They are read from its adapters: nothing is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                at_home = str(address).startswith("192.168.")
                found.append((virtual, not at_home, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]
