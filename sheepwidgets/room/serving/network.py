"""Where a room listens, and the addresses at which phones may find it. Nothing here sends anything."""

import errno
import re
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from random import SystemRandom
from urllib.parse import urlsplit

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.room.serving import WORDS, limits
from sheepwidgets.words import Refusal

EVERYWHERE = "0.0.0.0"
_SHORT_PORTS = range(8100, 10_000)
"""Quick to type, and below those that the system lends to outgoing connections."""
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|zt|tailscale|.*vpn", re.IGNORECASE
)
_ADDRESS = re.compile(
    r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?(?:/[\w.~-]+)*", re.IGNORECASE | re.ASCII
)


@dataclass(frozen=True)
class Place:
    host: str = EVERYWHERE
    port: int = 0
    address: str | None = None
    """What pupils type, where a proxy or a name stands before the room."""

    @classmethod
    def checked(cls, host: object, port: object, address: object) -> "Place":
        if not isinstance(host, str) or not re.fullmatch(r"[A-Za-z0-9.:-]{1,63}", host):
            raise Refusal(WORDS("call.host", given=quoted(host)))
        if address is not None:
            if not isinstance(address, str) or not _ADDRESS.fullmatch(address.strip().rstrip("/")):
                raise Refusal(WORDS("call.address", given=quoted(address)))
            address = address.strip().rstrip("/")
        return cls(host, whole_number("port", port, 0, 65535), address)

    def listen(self, last_port: int, *, must_be_the_same: bool) -> socket.socket:
        """A phone keeps its token for one address and port, so a room with pupils never just moves."""
        _allow_enough_files()
        ports = [self.port or last_port] if self.port or last_port else []
        if not self.port and not must_be_the_same:
            ports += [*SystemRandom().sample(_SHORT_PORTS, 20), 0]
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        for port in ports:
            try:
                listening = socket.create_server((self.host, port), family=family, backlog=1024)
            except (OSError, TypeError) as error:
                number = getattr(error, "errno", None)
                if number != errno.EADDRINUSE and port == ports[-1]:
                    cause = errno.errorcode.get(number or 0, "?")
                    problem = WORDS("open.cannot_listen", host=self.host, port=str(port), cause=cause)
                    raise Refusal(problem) from None
            else:
                listening.setblocking(False)
                return listening
        raise Refusal(WORDS("open.port_taken" if self.port else "open.old_port_taken", port=str(ports[0])))

    def addresses(self, port: int) -> list[str]:
        if self.address:
            return [self.address]
        hosts = own_addresses() if self.host == EVERYWHERE else [self.host]
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]

    def answers_to(self, host: str) -> bool:
        """Not to any name, or a web site could point its own name at the room and pass for its page."""
        own = socket.gethostname().lower()
        names = {"localhost", self.host.lower(), own, f"{own.partition('.')[0]}.local"}
        if self.address:
            names.add(urlsplit(self.address).hostname or "")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in names or bool(ip_address(name))
        except ValueError:
            return False

    def is_own_page(self, origin: str, host: str) -> bool:
        own = [f"http://{host}"]
        if self.address:
            public = urlsplit(self.address)
            usual_port = ":443" if public.scheme == "https" else ":80"
            own.append(f"{public.scheme}://{public.netloc.removesuffix(usual_port)}")
        return origin.lower() in map(str.lower, own)


def own_addresses() -> list[str]:
    """The classroom's network before a VPN's or a virtual machine's."""
    import psutil

    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    found = [
        (address.is_link_local, bool(_VIRTUAL.match(name)), not address.is_private, name, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and is_up.get(name, True)
        if not (address := ip_address(entry.address)).is_loopback
    ]
    return [each[-1] for each in sorted(found)] or ["127.0.0.1"]


def _allow_enough_files() -> None:
    """A terminal on macOS allows 256, and each connection is one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < (wanted := 4 * limits.MOST_CONNECTIONS):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
