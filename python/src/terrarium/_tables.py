"""Results as DataFrames."""

from __future__ import annotations

import json
import os
from types import ModuleType
from typing import TYPE_CHECKING

from terrarium._call import Call, GamePath, PathLike, command
from terrarium.seat import Json

if TYPE_CHECKING:
    from pandas import DataFrame


def _pandas() -> ModuleType:
    try:
        import pandas
    except ImportError as missing:
        raise ImportError("Terrarium's tables need pandas; install it with 'pip install pandas'") from missing
    return pandas


def _dtype(sql_type: str) -> str:
    """By the column's type alone, so that it is the same whether or not a value is missing."""
    if sql_type.endswith("]") or sql_type.startswith(("STRUCT", "MAP")):
        return "object"
    if sql_type.endswith(("INT", "INTEGER")):
        return "Int64"
    if sql_type.startswith(("DOUBLE", "FLOAT", "DECIMAL")):
        return "float64"
    return "boolean" if sql_type == "BOOLEAN" else "string"


def query(path: PathLike, sql: str, *, game_path: GamePath = None) -> DataFrame:
    """Runs SQL over a tournament, any folder of replays, or one replay, as the command `query` does."""
    pandas = _pandas()
    dtypes: dict[str, str] = {}
    parts: list[DataFrame] = []
    with Call("query", game_path, file=os.path.abspath(path), sql=sql) as call:
        for message in call:
            dtypes = dtypes or {name: _dtype(sql_type) for name, sql_type in message["columns"].items()}
            columns: list[Json] = list(zip(*message["rows"])) or [()] * len(dtypes)
            parts.append(
                pandas.DataFrame(
                    {name: pandas.Series(values, dtype=dtypes[name]) for name, values in zip(dtypes, columns)}
                )
            )
    return pandas.concat(parts, ignore_index=True) if parts else pandas.DataFrame()


def tournament(file: PathLike, output: PathLike, *options: str, game_path: GamePath = None) -> DataFrame:
    """Plays a tournament file into a folder, or resumes it, and returns the standings. Options are the command's."""
    pandas = _pandas()
    folder = os.path.abspath(output)
    command(game_path, "tournament", os.path.abspath(file), "-o", folder, *options)
    return pandas.DataFrame(json.loads(command(game_path, "standings", folder, "--json"))["players"]).set_index("name")
