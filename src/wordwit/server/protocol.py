"""What uvicorn does not do for a request that is too large."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEADER_BYTES = 64_000


class LimitedHeaders(HttpToolsProtocol):
    """Uvicorn's quick parser would gather headers without end."""

    _gathered = 0

    def data_received(self, data: bytes) -> None:
        self._gathered += len(data)
        super().data_received(data)
        if self._gathered > MOST_HEADER_BYTES:
            self.transport.close()

    def on_body(self, body: bytes) -> None:
        self._gathered = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._gathered = 0
        super().on_message_complete()


class Draining:
    """Discards the rest of a request before the reply, if the connection will close after it.

    Closing with bytes unread resets the connection, and nginx then reports 502 in place of our
    413 or 429. On a connection that stays open, the server discards them after the reply.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread = scope["type"] == "http" and _will_close(scope)
        if not unread:
            await self.app(scope, receive, send)
            return

        async def read() -> Message:
            nonlocal unread
            message = await receive()
            unread = unread and message.get("more_body", False)
            return message

        async def send_when_read(message: Message) -> None:
            while unread:
                await read()
            await send(message)

        await self.app(scope, read, send_when_read)


def _will_close(scope: Scope) -> bool:
    asked = Headers(scope=scope).get("connection", "").lower()
    return scope["http_version"] == "1.0" or "close" in asked
