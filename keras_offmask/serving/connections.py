"""Keeps idle, slow and half-sent connections from locking other clients out.

uvicorn speaks HTTP. It has no limit on how long a request may take to arrive, and past its limit on
connections it refuses every client, so this adds those two rules to its protocol.
"""

import asyncio
from collections import Counter
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_CONNECTIONS = 900  # Many systems let a process open only 1,024 files.
MOST_HEADER_BYTES = 64 << 10
MOST_HALF_SENT_BYTES = 128 << 20  # Of all the bodies that are still arriving.
MOST_PIPELINED_REQUESTS = 16
# Longer than proxies keep a connection, as some clients fail on one that the server has closed.
IDLE_SECONDS = 3600
# For a client to send a request, or to read an answer.
TRANSFER_SECONDS = 30
TRANSFER_SECONDS_AT_SHUTDOWN = 2


class Connection(HttpToolsProtocol):
    # The connections on which it is the client's turn, longest wait first.
    _awaited: ClassVar[dict[Connection, None]] = {}
    # How much has come of each body that is still arriving, oldest first.
    _half_sent: ClassVar[Counter[Connection]] = Counter()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._is_receiving = True
        self._header_bytes = 0
        self._seconds_allowed: float = TRANSFER_SECONDS
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS and self._awaited:
            next(iter(self._awaited))._drop()
        self._note_whose_turn()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._forget()

    def data_received(self, data: bytes | memoryview) -> None:
        # Even blank lines start the clock. Those of the bytes that are body are taken off again.
        self._is_receiving = True
        self._header_bytes += len(data)
        super().data_received(data)
        while self._half_sent.total() > MOST_HALF_SENT_BYTES:
            next(iter(self._half_sent))._drop()
        if len(self.pipeline) > MOST_PIPELINED_REQUESTS:
            self._drop()
        elif self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The limit on headers is {MOST_HEADER_BYTES:,} bytes.")
        self._note_whose_turn()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._is_receiving = True

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._header_bytes -= len(body)
        self._half_sent[self] += len(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._is_receiving, self._header_bytes = False, 0
        self._half_sent.pop(self, None)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._note_whose_turn()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._note_whose_turn()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._note_whose_turn()

    def shutdown(self) -> None:
        super().shutdown()
        self._seconds_allowed = TRANSFER_SECONDS_AT_SHUTDOWN
        self._stop_timer()
        self._note_whose_turn()

    def _note_whose_turn(self) -> None:
        if self not in self.connections:
            return
        # A connection that is closing waits for the client to read what is left.
        is_transferring = (
            self._is_receiving or self.flow.write_paused or self.transport.is_closing()
        )
        if not is_transferring:
            self._stop_timer()
        elif self._timer is None:
            self._timer = self.loop.call_later(self._seconds_allowed, self._drop)
        if is_transferring or self.cycle is None or self.cycle.response_complete:
            self._awaited.setdefault(self)
        else:
            self._awaited.pop(self, None)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _drop(self) -> None:
        # At once, or a burst of new connections would all pick this one to make room.
        self._forget()
        self.transport.abort()

    def _forget(self) -> None:
        self.connections.discard(self)
        self._awaited.pop(self, None)
        self._half_sent.pop(self, None)
        self._stop_timer()
