"""Selenium's commands, sent straight to Firefox. Its usual go-between, geckodriver, is not in Debian 12."""

import json
import socket

from selenium.webdriver.remote.command import Command

from tests.browser.server import HOST

_NAMES = {
    Command.NEW_SESSION: "NewSession",
    Command.SET_TIMEOUTS: "SetTimeouts",
    Command.SET_WINDOW_RECT: "SetWindowRect",
    Command.GET: "Navigate",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.W3C_ACTIONS: "PerformActions",
    Command.SCREENSHOT: "TakeScreenshot",
}


class Marionette:
    """A `command_executor` for `webdriver.Remote`. Each message is its length, a colon, and JSON."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._receive()  # Firefox's greeting

    @classmethod
    def at(cls, port: int, seconds: float) -> "Marionette":
        return cls(socket.create_connection((HOST, port), seconds))

    def execute(self, command: str, parameters: dict) -> dict:
        parameters = {} if command == Command.NEW_SESSION else parameters
        parameters = {name: value for name, value in parameters.items() if name != "sessionId"}
        message = json.dumps([0, 1, f"WebDriver:{_NAMES[command]}", parameters]).encode()
        self._connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(f"Firefox: {error['message']}")
        return result if result and "value" in result else {"value": result}

    def close(self) -> None:
        self._connection.close()

    def _receive(self):
        with self._connection.makefile("rb") as stream:
            size = b""
            while (digit := stream.read(1)).isdigit():
                size += digit
            if not size:
                raise ConnectionError("Firefox has stopped.")
            return json.loads(stream.read(int(size)))
