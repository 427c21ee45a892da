"""Listening on a port, and serving until Ctrl-C."""

import errno
import socket
import sys
from contextlib import ExitStack
from types import FrameType

import uvicorn

from wordwit.errors import BadInput
from wordwit.web import advice
from wordwit.web.app import create_app
from wordwit.web.site import Site

USUAL_PORT = 8765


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
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class Server(uvicorn.Server):
    def __init__(self, site: Site, host: str = "127.0.0.1") -> None:
        config = uvicorn.Config(
            create_app(site, host),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.site = site
        # Not a `with` round `run`: that ends by raising its signal again, which may kill us.
        self._tidying = ExitStack()
        self._tidying.enter_context(site.saves.busy())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._tidying.close()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.site.workers.stop()
        super().handle_exit(sig, frame)


def serve(site: Site, listener: socket.socket, host: str) -> None:
    # A move gives up the interpreter lock dozens of times. While the engine compiles, it would
    # wait the usual 5 ms to get it back each time.
    sys.setswitchinterval(0.0005)
    site.workers.warm(lambda: advice.warm(site))
    Server(site, host).run([listener])
