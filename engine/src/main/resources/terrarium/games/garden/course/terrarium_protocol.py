"""Speaks the player protocol for a gardener."""

import contextlib
import importlib
import inspect
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import terrarium_seeds
from core.garden import Garden
from core.gardener import Gardener
from terrarium_stock import Stock

HERE = str(Path(__file__).parent) + os.sep
COURSE_SECONDS = 60
SECONDS_BETWEEN_OFFERS = 0.2


def play(module: str) -> None:
    # What the gardener and its processes print goes to its log.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    start, request = (json.loads(sys.stdin.buffer.readline()) for _ in range(2))
    writing = threading.Lock()

    def send(key: str, value: object) -> None:
        with writing:
            print(json.dumps({"id": request["id"], key: value}), file=replies, flush=True)

    view = request["view"]
    garden, stock = Garden(), Stock(view["varieties"])
    if view["rules"] != "course":
        _tell("core.engine has the course's rules, and this match does not; give --rules course")
    if view["cpuSeconds"] < COURSE_SECONDS:
        _tell("the gardener may expect 60 s, and has less; what it has planted when time runs out stands")
        send("offer", stock.layout_of([]))
    threading.Thread(target=_offer_changes, args=(garden, stock, send), daemon=True).start()
    try:
        terrarium_seeds.seed_first_process(start["seed"])
        gardener_class = _gardener_in(module)
        terrarium_seeds.seed_numpy()
        gardener = gardener_class(garden, stock.varieties())
        gardener.cultivate_garden()
        if getattr(gardener, "garden", garden) is not garden:
            _tell("the gardener replaced self.garden; only the garden that it was given is planted")
        send("action", stock.layout_of(garden.plants))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - Any failure of the gardener's is its fault.
        send("error", _describe(error))
    sys.stdin.buffer.read()


def _tell(message: str) -> None:
    print("Terrarium:", message, file=sys.stderr)


def _gardener_in(module: str) -> type[Gardener]:
    defined = {
        each
        for _, each in inspect.getmembers(importlib.import_module(module), inspect.isclass)
        if each.__module__ == module and issubclass(each, Gardener)
    }
    last = [each for each in defined if not defined.intersection(each.__subclasses__())]
    if len(last) != 1:
        names = ", ".join(sorted(each.__name__ for each in last)) or "none"
        raise TypeError(f"{module.rpartition('.')[2]}.py must define one subclass of Gardener, and has {names}")
    return last[0]


def _offer_changes(garden: Garden, stock: Stock, send: Callable[[str, Any], None]) -> None:
    offered = stock.layout_of([])
    while True:
        time.sleep(SECONDS_BETWEEN_OFFERS)
        # The gardener may be half way through a change.
        with contextlib.suppress(AttributeError, TypeError):
            layout = stock.layout_of(list(garden.plants))
            if layout["placements"] and layout != offered:
                send("offer", layout)
                offered = layout


def _describe(error: BaseException) -> str:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((HERE + "terrarium_", "<frozen", str(Path(importlib.__file__).parent)))
    ]
    lines = [*traceback.format_exception_only(type(error), error), *traceback.format_list(frames[::-1])]
    if isinstance(error, ModuleNotFoundError) and not str(error.name).startswith(("core.", "gardeners.")):
        lines.insert(1, "Install it for the python3 on the PATH.\n")
    return "".join(lines).replace(HERE, "")
