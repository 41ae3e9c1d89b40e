"""One request to the JVM, on a connection of its own. Closing that ends the work."""

from __future__ import annotations

import json
import os
import socket
import sys
import warnings
import weakref
from collections.abc import Iterator, Sequence
from typing import IO, Union

from terrarium._jvm import TerrariumError, connect
from terrarium.seat import Json, encode

PathLike = Union[str, "os.PathLike[str]"]
GamePath = Union[PathLike, Sequence[PathLike], None]


def jars(game_path: GamePath) -> list[str]:
    """Absolute, as every path must be, since the JVM stays in the folder in which it began."""
    listed = [game_path] if isinstance(game_path, (str, os.PathLike)) else game_path or []
    return [os.path.abspath(path) for path in listed]


def _close(lines: IO[bytes], connection: socket.socket) -> None:
    lines.close()
    connection.close()


class Call:
    def __init__(self, kind: str, game_path: GamePath, **request: Json) -> None:
        self._socket = connect()
        self._lines = self._socket.makefile("rb")
        # An environment that is dropped unclosed ends its match too.
        self._hang_up = weakref.finalize(self, _close, self._lines, self._socket)
        self._error = ""
        self._progress_width = 0
        self.send(encode({"kind": kind, "gamePath": jars(game_path), "folder": os.getcwd(), **request}))

    def send(self, lines: str) -> None:
        self._socket.sendall(f"{lines}\n".encode())

    def ask(self, line: str) -> Json:
        self.send(line)
        return self.receive()

    def receive(self) -> Json:
        """The next message that is for the caller, or None when the work is done."""
        while line := self._lines.readline():
            message = json.loads(line)
            kind = message["type"]
            if kind == "progress":
                self._show(message["text"])
            elif kind == "told":
                self._take(message["text"])
            elif kind != "done":
                return message
            elif message["status"] > 1:
                raise TerrariumError(self._error)
            else:
                return None
        raise TerrariumError("the JVM has stopped; the next call starts another")

    def __iter__(self) -> Iterator[Json]:
        return iter(self.receive, None)

    def _take(self, text: str) -> None:
        if text.startswith("terrarium: "):
            self._error = text.removeprefix("terrarium: ")
        elif text.startswith("warning: "):
            self._show("")
            warnings.warn(text.removeprefix("warning: "), stacklevel=5)

    def _show(self, progress: str) -> None:
        if progress or self._progress_width:
            print(f"\r{progress:{self._progress_width}}", end="" if progress else "\r", file=sys.stderr, flush=True)
            self._progress_width = len(progress)

    def close(self) -> None:
        self._show("")
        self._hang_up()

    def __enter__(self) -> Call:  # noqa: PYI034 (Self needs Python 3.11)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def command(game_path: GamePath, *words: object) -> str:
    """What a command of the command line prints."""
    with Call("command", game_path, words=[str(word) for word in words]) as call:
        return "".join(message["text"] for message in call)
