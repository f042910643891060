"""A network between a phone and a room, both on loopback: it counts bytes, can be slow, and can fail."""

import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Lock, Thread
from urllib.parse import urlsplit

HOST = "127.0.0.1"


class _Relay(BaseRequestHandler):
    def handle(self):
        wifi = self.server
        with suppress(OSError), socket.create_connection((HOST, wifi.rooms_port)) as room:
            ends = self.request, room
            for end in ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            wifi.ends += ends
            if wifi.is_up:
                down = Thread(target=wifi.carry, args=(room, self.request))
                down.start()
                wifi.carry(self.request, room)
                down.join()


class Wifi(ThreadingTCPServer):
    def __init__(self, url, bits_a_second):
        super().__init__((HOST, 0), _Relay)
        self.rooms_port = urlsplit(url).port
        self.url = url.replace(f":{self.rooms_port}", f":{self.server_address[1]}")
        self.carried, self.ends, self.is_up = 0, [], True
        self._rate, self._air = bits_a_second, Lock()

    def carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(16_384):
                with self._air:
                    self.carried += len(data)
                    time.sleep(8 * len(data) / self._rate)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def fail(self):
        self.is_up = False
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def come_back(self):
        self.is_up = True


@contextmanager
def wifi_to(url, bits_a_second=1e9):
    with Wifi(url, bits_a_second) as wifi:
        Thread(target=wifi.serve_forever, args=(0.02,)).start()
        try:
            yield wifi
        finally:
            wifi.shutdown()
            wifi.fail()
