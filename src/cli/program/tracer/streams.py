"""Sends events to the real standard output, and turns printing and reading into events."""

from __future__ import annotations

import _thread
import codecs
import io
import os
import sys
from _json import encode_basestring as quoted  # the json module is slow to import

UNBUFFERED_EVENTS = 3000
BATCH_SIZE = 200
SECONDS_BETWEEN_FLUSHES = 0.02


class Events:
    """The first events are written at once. Later ones are written in batches, by a thread."""

    def __init__(self) -> None:
        self.descriptor = os.dup(1)
        self.waiting: list[str] = []
        self.printed = ""
        self.is_silent = False  # while true, prints are dropped and input is at its end
        self.batch_size = 1
        self.flushes = 0
        self.lock = _thread.RLock()
        self.buffering = _thread.allocate_lock()  # held for as long as events are batched
        self.flusher = _thread.allocate_lock()  # held for as long as the thread runs
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(before=self.stop_buffering, after_in_child=lambda: sys.settrace(None))

    def send(self, event: str) -> None:
        if self.printed:
            self.send_printed()
        self.waiting.append(event)
        if len(self.waiting) >= self.batch_size:
            self.flush()

    def print(self, text: str) -> None:
        """Collects the pieces of a line into one event."""
        if self.is_silent:
            return
        with self.lock:
            self.printed += text
            if "\n" in text:
                self.send_printed()

    def send_printed(self) -> None:
        with self.lock:
            text, self.printed = self.printed, ""
            if text:
                self.send(f'{{"print":{quoted(text)}}}')

    def flush(self) -> None:
        with self.lock:
            batch = self.waiting[:]
            if not batch:
                return
            del self.waiting[: len(batch)]
            data = ("\x1e" + "\n\x1e".join(batch) + "\n").encode("utf-8", "replace")
            try:
                while data:
                    data = data[os.write(self.descriptor, data) :]
            except OSError:
                os._exit(0)  # Nobody is reading any more.
            self.flushes += 1
            if self.flushes == UNBUFFERED_EVENTS:
                self.start_buffering()

    def start_buffering(self) -> None:
        self.batch_size = BATCH_SIZE
        self.buffering.acquire()
        self.flusher.acquire()
        _thread.start_new_thread(self.flush_regularly, ())

    def flush_regularly(self) -> None:
        while not self.buffering.acquire(timeout=SECONDS_BETWEEN_FLUSHES):
            self.flush()
        self.flusher.release()

    def stop_buffering(self) -> None:
        """Waits for the thread, which must not hold the lock when Python exits or forks."""
        self.flushes = UNBUFFERED_EVENTS + 1
        if self.batch_size > 1:
            self.batch_size = 1
            self.buffering.release()
            self.flusher.acquire()
        self.flush_all()

    def flush_all(self) -> None:
        """Includes a line that is only half printed, such as a prompt."""
        self.send_printed()
        self.flush()


class Output(io.BufferedIOBase):
    """The bytes under sys.stdout."""

    name = "<stdout>"
    mode = "wb"

    def __init__(self, events: Events) -> None:
        self.events = events
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        self.events.print(self.decoder.decode(bytes(data)))
        return len(data)

    def flush(self) -> None:
        self.events.flush_all()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1


class Input(io.TextIOWrapper):
    """sys.stdin. Both input() and a `for` loop come through `readline`."""

    events: Events

    def read(self, size: int | None = -1, /) -> str:
        self.prepare()
        return self.recorded(super().read(size))

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.prepare()
        return self.recorded(super().readline(size))

    def prepare(self) -> None:
        if self.events.is_silent:
            raise EOFError
        self.events.flush_all()

    def recorded(self, text: str) -> str:
        if text:
            self.events.send(f'{{"input":{quoted(text)}}}')
        return text


def capture_streams(events: Events) -> None:
    output = io.TextIOWrapper(Output(events), "utf-8", "surrogateescape", newline="\n", write_through=True)
    vars(sys).update(stdout=output, __stdout__=output)
    if sys.stdin is not None:
        reader = Input(sys.stdin.buffer, sys.stdin.encoding, sys.stdin.errors)
        reader.events = events
        sys.stdin = reader
