"""Where the server can be reached. Nothing here sends a packet, or asks a name server."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from starlette.types import Scope

from wordwit.errors import BadInput

# What routers and systems add to a machine's name. Nobody can register a name under these.
_LOCAL_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
# The interfaces of containers, virtual machines and tunnels, which a phone is seldom on.
_VIRTUAL = re.compile(r"docker|br-|bridge|virbr|v[eE]th|vmnet|vbox|VM|Virtual|u?tun|tap|wg|tail|zt")
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Url:
    """The address that visitors see. `origin` is spelled as a browser sends it."""

    origin: str
    prefix: str = ""  # the path, without its last slash

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            parts = urlsplit(text.strip())
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise BadInput("bad-url", text=text) from None
        prefix = parts.path.rstrip("/")
        plain = re.fullmatch(r"[\w.:-]+", name) and re.fullmatch(r"(/\w[\w.~-]*)*", prefix, re.A)
        extra = parts.query or parts.fragment or "@" in parts.netloc
        if parts.scheme not in _USUAL_PORTS or extra or not plain:
            raise BadInput("bad-url", text=text)
        # Some proxies take the prefix off and others leave it on, so it must not look like a route.
        if re.match(r"/(api|static)(/|$)", prefix):
            raise BadInput("bad-url:taken", path=prefix)
        return cls.at(name, port, parts.scheme, prefix)

    @classmethod
    def at(cls, name: str, port: int | None, scheme: str = "http", prefix: str = "") -> Self:
        host = f"[{name}]" if ":" in name else name
        usual = port in (None, _USUAL_PORTS[scheme])
        return cls(f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}", prefix)

    @property
    def name(self) -> str:
        return urlsplit(self.origin).hostname or ""

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"


def route_path(scope: Scope) -> str:
    """The path of a request, without the prefix."""
    return str(scope["path"].removeprefix(scope.get("root_path", "")))


def host_name(host: str) -> str:
    """Of a Host header, without its port or brackets."""
    return re.sub(r":\d+$", "", host.lower()).removeprefix("[").removesuffix("]")


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {"localhost", name, *(short + domain for domain in _LOCAL_DOMAINS)}


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


def network_urls(listener: socket.socket) -> list[Url]:
    """Those by which another device may reach the listener, the likeliest first."""
    host, port = listener.getsockname()[:2]
    listening = ipaddress.ip_address(host)
    if not listening.is_unspecified:
        return [] if listening.is_loopback else [Url.at(host, port)]
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.match(name)), ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == listener.family
    ]
    found.sort(key=lambda each: (each[0], not str(each[1]).startswith("192.168.")))
    usable = (ip for _, ip in found if not (ip.is_loopback or ip.is_link_local))
    return [Url.at(str(ip), port) for ip in usable]
