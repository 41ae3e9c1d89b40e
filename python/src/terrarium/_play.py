"""Plays a whole match."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from typing import Union

from terrarium._call import Call, GamePath, PathLike
from terrarium._functions import Function, SeatedFunction
from terrarium._jvm import TerrariumError
from terrarium._replay import Replay, TemporaryFile
from terrarium.seat import Json

Player = Union[PathLike, Function]
Players = Union[Player, Sequence[Player], Mapping[str, Player]]


def listed(players: Players) -> list[tuple[str, Player]]:
    """Each with the name that it was given, if any."""
    if isinstance(players, (str, os.PathLike)) or callable(players):
        return [("", players)]
    return list(players.items()) if isinstance(players, Mapping) else [("", player) for player in players]


def _entry(name: str, player: Player) -> Json:
    if callable(player):
        usual = re.sub(r"[^\w-]", "", getattr(player, "__name__", type(player).__name__))
        return {"name": name or usual, "player": None}
    if not hasattr(player, "__fspath__") and not isinstance(player, str):
        raise TerrariumError(f"a player is a name, a path, a function or a class with __call__, and not {player!r}")
    return {"name": name, "player": os.fspath(player)}


def _typed(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def start_match(
    game: str,
    players: Players,
    seed: int | None,
    settings: Mapping[str, object] | None,
    game_path: GamePath,
    parameters: Mapping[str, object],
    file: TemporaryFile,
    stepped: Sequence[int] | None,
) -> Call:
    """The stepped seats, or all if that is None, are the caller's whoever is listed for them."""
    return Call(
        "play",
        game_path,
        game=game,
        players=[_entry(name, player) for name, player in listed(players)],
        seed=seed,
        settings=[f"{key}={_typed(value)}" for key, value in (settings or {}).items()],
        parameters={name.replace("_", "-"): _typed(value) for name, value in parameters.items()},
        file=str(file.path),
        stepped=stepped,
    )


def play(
    game: str,
    players: Players = "champion",
    *,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    game_path: GamePath = None,
    **parameters: object,
) -> Replay:
    """Plays and records a match, as the command `run` does.

    A player is anything that -p takes, a function decide(view) or decide(view, seat), or a class of which each seat
    gets an instance to call. A short list repeats, and a dict names the seats. What a function raises ends the match.
    Settings are such as {"me.hide": 7}, and the other keywords are the game's parameters.
    """
    file = TemporaryFile()
    entries = [player for _, player in listed(players)]
    seated: dict[int, SeatedFunction] = {}
    result: Json = None
    with start_match(game, players, seed, settings, game_path, parameters, file, []) as call:
        for message in call:
            if message["type"] == "result":
                result = message["result"]
            for number, request in message.get("requests", ()):
                if request["type"] == "start":
                    function = entries[int(number) % len(entries)]
                    assert callable(function)
                    seated[number] = SeatedFunction(function, request, call)
                else:
                    call.send(seated[number].seat.reply(seated[number].decide(request)))
    return Replay(file, result, game_path)
