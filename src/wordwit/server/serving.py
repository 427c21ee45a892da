"""Listening on a port, and serving until Ctrl-C."""

import errno
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from types import FrameType

import uvicorn

from wordwit.errors import BadInput
from wordwit.server.addresses import Url
from wordwit.server.asgi import create_app
from wordwit.server.network_folders import is_on_network
from wordwit.server.protocol import LimitedHeaders
from wordwit.server.service import Service

USUAL_PORT = 8765
MOST_FILES = 10_240  # as many as macOS allows


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port: the usual one, or if that is taken, any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            reason = getattr(error, "strerror", None) or error
            raise BadInput("cannot-listen", host=host, reason=reason) from None
        if port is not None:
            raise BadInput("port-in-use", port=port) from None
        return listen(host, 0)
    # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return str(Url.at({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port))


class Server(uvicorn.Server):
    """Only `proxies`, which are addresses or networks, may say whom they forward a request for."""

    def __init__(
        self, service: Service, host: str = "127.0.0.1", proxies: Sequence[str] = ()
    ) -> None:
        config = uvicorn.Config(
            create_app(service, host),
            log_level="error",
            lifespan="off",
            http=LimitedHeaders,
            ws="none",
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            server_header=False,
            # Longer than a proxy keeps it, or a move might be sent just as we hang up.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.service = service
        # Not a `with` round `run`: that ends by raising its signal again, which may kill us.
        self._tidying = ExitStack()
        saves = service.saves
        self._tidying.enter_context(saves.kept_open(log=not is_on_network(saves.path.parent)))
        self._tidying.callback(service.searches.close)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._tidying.close()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.service.searches.stop()
        super().handle_exit(sig, frame)


def serve(
    service: Service, listener: socket.socket, host: str, proxies: Sequence[str] = ()
) -> None:
    if not service.public:
        # A move gives up the interpreter lock dozens of times. Beside a search on a thread, it
        # would wait the usual 5 ms to get it back each time.
        sys.setswitchinterval(0.0005)
    server = Server(service, host, proxies)
    if sys.platform != "win32":
        _allow_many_connections()
        # The terminal was closed. Under nohup, which ignores that, the server goes on.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, server.handle_exit)
    server.run([listener])


def _allow_many_connections() -> None:
    """Each is an open file, and the usual limit on those is 1,024, or on macOS 256."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
    with suppress(ValueError, OSError):
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
