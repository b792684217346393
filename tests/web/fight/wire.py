"""A stand-in for the Wi-Fi between a phone and the table, which can be cut."""

import socket
from contextlib import suppress
from threading import Thread


class Wire:
    def __init__(self, to_port):
        self.to_port, self.ends = to_port, []
        self.state = "whole"
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if self.state == "broken":
                    near.close()
                    continue
                pair = near, socket.create_connection(("127.0.0.1", self.to_port))
                self.ends += pair
                for ends in pair, pair[::-1]:
                    Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        """A connection that has lost anything never carries more, and never says so."""
        is_dead = False
        with suppress(OSError):
            while data := source.recv(65536):
                if not (is_dead := is_dead or self.state != "whole"):
                    sink.sendall(data)

    def cut(self, how):
        self.state = how
        for each in self.ends * (how == "broken"):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut("broken")
        for each in self.listener, *self.ends:
            each.close()
