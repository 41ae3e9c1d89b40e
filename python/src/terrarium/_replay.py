"""Replays, and moments in them."""

from __future__ import annotations

import bdb
import html
import json
import os
import tempfile
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from terrarium._call import Call, GamePath, PathLike, command, jars
from terrarium._functions import Function, SeatedFunction
from terrarium._tables import query
from terrarium.seat import Json

if TYPE_CHECKING:
    from pandas import DataFrame


class TemporaryFile:
    """A place for a replay, which lasts as long as this object."""

    def __init__(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="terrarium_", ignore_cleanup_errors=True)
        self.path = Path(folder.name, "match.replay.zst")
        weakref.finalize(self, _remove, folder, os.getpid())


def _remove(folder: tempfile.TemporaryDirectory[str], owner: int) -> None:
    if os.getpid() == owner:
        folder.cleanup()


class Replay:
    """A recorded match. As a notebook's output it is the viewer, with nothing private in it."""

    def __init__(self, file: Path | TemporaryFile, info: Json, game_path: GamePath) -> None:
        self._file = file
        self._game_path = jars(game_path)
        self.path: Path = file if isinstance(file, Path) else file.path
        """Its file. That of a match which has just been played is temporary, so save() what you keep."""
        self.info: dict[str, Json] = info
        """What `run --json` prints: game, seed, ticks, faults, parameters, seats and more."""
        self.scores: list[int | None] = info["scores"]
        """By seat."""

    def __repr__(self) -> str:
        return f"<Replay of {self.info['game']}, seed {self.info['seed']}: scores {self.scores}>"

    def save(self, path: PathLike) -> Path:
        """Writes it with all that it holds. It replaces another replay, but no other kind of file."""
        self._export("replay", "--keep-all", "-o", os.path.abspath(path))
        return Path(path)

    def table(self, name: str) -> DataFrame:
        """One of the tables of `query`, such as "events", or a kind of entity at every tick."""
        quoted = name.replace('"', '""')
        return query(self.path, f'FROM "{quoted}"', game_path=self._game_path)

    def __fspath__(self) -> str:
        return str(self.path)

    def moment(self, tick: int, seat: int | str, actor: int | None = None) -> Moment:
        """The decision that a seat made for a tick. Where it made several, the actor says which."""
        chosen = () if actor is None else ("--actor", actor)
        shown = command(self._game_path, "show", self.path, "--tick", tick, "--as", seat, *chosen, "--json")
        return Moment(self, json.loads(shown.split("\n", 1)[0]), self._game_path)

    def html(self, keep: str | Sequence[str] = ()) -> str:
        """A page that plays it offline. It has the logs, drawings and code only of the players that are named."""
        return self._export("html", *(f"--keep={name}" for name in ([keep] if isinstance(keep, str) else keep)))

    def _repr_html_(self) -> str:
        return (
            f'<iframe srcdoc="{html.escape(self.html())}" title="{html.escape(repr(self))}"'
            ' sandbox="allow-scripts allow-downloads" style="width: 100%; height: 640px; border: 0"></iframe>'
        )

    def _export(self, form: str, *options: str) -> str:
        return command(self._game_path, "export", self.path, "--format", form, *options)


class Moment:
    """One decision of a recorded match."""

    def __init__(self, replay: Replay, decision: Json, game_path: GamePath) -> None:
        self._replay = replay
        self._place = {key: decision[key] for key in ("tick", "seat", "actor")}
        self._game_path = game_path
        self.view: Json = decision["view"]
        """What the seat was shown."""
        self.action: Json = decision["action"]
        """What it answered, as the rules rounded it; None if it gave no answer."""

    def ask(self, player: Function) -> Json:
        """Shows a player the seat's earlier views, so that it has its memory, and returns its answer to this one.

        As in a match, an exception at an earlier view loses only that decision.
        """
        seated = None
        answer: Json = None
        failure = None
        with Call("moment", self._game_path, file=str(self._replay.path), **self._place) as call:
            for turn in call:
                for _, request in turn["requests"]:
                    if seated is None:
                        seated = SeatedFunction(player, request, call)
                        continue
                    try:
                        answer, failure = seated.decide(request), None
                    except bdb.BdbQuit:
                        raise
                    except Exception as raised:  # noqa: BLE001
                        answer, failure = None, raised
                    call.send(seated.seat.reply(answer))
        if failure:
            raise failure
        return answer


def read(path: PathLike, *, game_path: GamePath = None) -> Replay:
    """Opens a replay."""
    file = Path(os.path.abspath(path))
    return Replay(file, json.loads(command(game_path, "info", file, "--json")), game_path)
