"""Players that are functions, which run in the caller's process."""

from __future__ import annotations

import inspect
import random
from collections.abc import Callable

from terrarium._call import Call
from terrarium._jvm import TerrariumError
from terrarium.seat import Json, Seat

Function = Callable[..., Json]


class SeatedFunction:
    """A function in one seat. As a program would, it has the random module to itself."""

    def __init__(self, function: Function, start: Json, call: Call) -> None:
        self.seat = Seat(start["seat"], start.get("settings", {}), call.ask)
        self._function: Function = function() if isinstance(function, type) else function
        if not callable(self._function):
            raise TerrariumError(
                f"{function!r} cannot be called; give a function, or a class with __call__(self, view)"
            )
        required = [
            parameter
            for parameter in inspect.signature(self._function).parameters.values()
            if parameter.name == "seat"
            or (parameter.default is parameter.empty and parameter.kind <= parameter.POSITIONAL_OR_KEYWORD)
        ]
        self._arguments = (self.seat,) if len(required) > 1 else ()
        self._random = random.Random(start["seed"]).getstate()

    def decide(self, request: Json) -> Json:
        self.seat.begin(request)
        callers = random.getstate()
        random.setstate(self._random)
        try:
            return self._function(request["view"], *self._arguments)
        finally:
            self._random = random.getstate()
            random.setstate(callers)
