"""Finds Java, and keeps one JVM running."""

from __future__ import annotations

import atexit
import os
import shutil
import socket
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

_INSTALL = (
    "Terrarium needs a JDK, version 17 or later; install one, as with 'conda install -c conda-forge openjdk'"
    " or 'apt install default-jdk', and put it on the PATH or in JAVA_HOME"
)


class TerrariumError(Exception):
    """What a command would have refused, in the same words."""


def jar() -> str:
    path = Path(os.environ.get("TERRARIUM_JAR") or Path(__file__).with_name("terrarium.jar"))
    if not path.is_file():
        raise TerrariumError(f"{path} is missing; install the package with pip, or name a jar in TERRARIUM_JAR")
    return str(path.resolve())


def java() -> list[str]:
    home = os.environ.get("JAVA_HOME")
    program = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if not program:
        raise TerrariumError(_INSTALL)
    options = ["-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-Dterrarium.command=terrarium"]
    return [program, *options, *os.environ.get("JAVA_OPTS", "").split()]


class _Jvm:
    """It ends when its input closes, which happens however Python ends."""

    def __init__(self) -> None:
        # In a session of its own, it is spared the Ctrl-C that is meant for one call.
        self.process = subprocess.Popen(
            [*java(), "-cp", jar(), "terrarium.cli.bridge.Bridge"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        atexit.register(self._stop)
        assert self.process.stdout
        # Options in JAVA_OPTS may make the JVM print something first.
        for line in self.process.stdout:
            if line.startswith(b"listening "):
                _, port, self.token = line.split()
                self.port = int(port)
                return
        raise TerrariumError(f"Java did not start. {_INSTALL}")

    def _stop(self) -> None:
        # A forked child that lives on holds the input open.
        with suppress(subprocess.TimeoutExpired):
            self.process.communicate(timeout=5)

    def connect(self) -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", self.port))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.sendall(self.token)
        return connection


_lock = threading.Lock()
_running: _Jvm | None = None


def connect() -> socket.socket:
    """A connection for one call. The JVM is started if it is not running."""
    global _running
    with _lock:
        # A forked child cannot poll its parent's JVM, and so starts its own.
        if _running is None or _running.process.poll() is not None:
            _running = _Jvm()
        return _running.connect()
