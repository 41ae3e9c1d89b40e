"""Speaks Terrarium's protocol for a player. It needs only Python, and you need not change it."""

from __future__ import annotations

import json
import math
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

Json = Any
Value = TypeVar("Value", bool, int, float, str)


def _plain(value: Any) -> Json:
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return value.tolist()
    raise TypeError(f"{value!r} cannot be sent as JSON")


encode = json.JSONEncoder(default=_plain).encode


class Seat:
    """Your place in the match, your settings, the look-ahead, and your notebook in the viewer."""

    def __init__(self, number: int, settings: dict[str, Json], ask: Callable[[str], Json] | None = None) -> None:
        self.number = number
        self.settings = settings
        self.time_left = math.inf
        """The seconds in your time bank when this decision began."""
        self._ask = ask
        self._request = 0
        self._settings_read: set[str] = set()
        self._notes: list[Json] = []

    def setting(self, key: str, default: Value) -> Value:
        """What --set NAME.KEY=VALUE gave this seat, or else the default."""
        self._settings_read.add(key)
        value: Json = self.settings.get(key, default)
        if isinstance(default, str) and not isinstance(value, str):
            value = json.dumps(value)
        elif isinstance(default, float) and type(value) is int:
            value = float(value)
        if type(value) is not type(default):
            sys.exit(f"the setting {key} is {value!r}, and must be of the same kind as {default!r}")
        return cast(Value, value)

    def draw(self, kind: str, **values: float | str) -> None:
        """point(x, y), line(x, y, toX, toY), circle(x, y, radius), label(x, y, text), mark(text)"""
        self._notes.append({"type": kind, **values})

    def simulate(self, plans: Sequence[Sequence[Json]], seed: int = 0) -> list[Json]:
        """Plays each plan, a list of your actions, on from this view by the game's own rules.

        Each result has the last "view", the "events" on the way, and whether the match is "over".
        """
        if not self._ask:
            raise RuntimeError("only a match or a replay's moment can simulate; use moment.ask(decide)")
        answer = self._ask(encode({"id": self._request, "simulate": {"seed": seed, "plans": plans}}))
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer["results"]

    def begin(self, request: Json) -> None:
        """For the loop that serves the seat: a request has come."""
        self._request = request["id"]
        self.time_left = math.inf if request.get("timeLeft") is None else request["timeLeft"]

    def reply(self, action: Json, **more: Json) -> str:
        """For that loop: the line that answers it."""
        notes, self._notes = self._notes, []
        read = sorted(self._settings_read)
        return encode({"id": self._request, "action": action, "notes": notes, "settingsRead": read, **more})


def play(decide: Callable[[Any, Seat], Json], end: Callable[[list[int | None], Seat], None] | None = None) -> None:
    """Answers requests until the match is over. An exception loses one decision, and no more."""
    # Standard output is only for replies, so print() is sent to standard error.
    replies, sys.stdout = sys.stdout, sys.stderr

    def ask(line: str) -> Json:
        replies.write(line + "\n")
        replies.flush()
        return json.loads(sys.stdin.readline())

    start = json.loads(sys.stdin.readline())
    random.seed(start["seed"])
    seat = Seat(start["seat"], start.get("settings", {}), ask)
    for line in sys.stdin:
        request = json.loads(line)
        seat.begin(request)
        try:
            if request["type"] == "decide":
                reply = seat.reply(decide(request["view"], seat), wantsEnd=end is not None)
            else:
                reply = seat.reply(end and end(request["scores"], seat))
        except Exception:  # noqa: BLE001
            reply = seat.reply(None, error=traceback.format_exc(), wantsEnd=end is not None)
        replies.write(reply + "\n")
        replies.flush()
