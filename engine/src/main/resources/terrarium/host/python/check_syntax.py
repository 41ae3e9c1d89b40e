"""Prints the first syntax error in a script or in the modules that it is sure to import. Runs none of them."""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path


def imported(tree: ast.Module, file: Path) -> Iterator[Path]:
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            home, names = Path(), [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.level <= len(file.parents):
            home = file.parents[statement.level - 1] if statement.level else Path()
            names = [f"{statement.module or ''}.{alias.name}" for alias in statement.names]
        else:
            continue
        for name in names:
            module = home
            for part in filter(None, name.split(".")):
                module = module / part
                yield module / "__init__.py"
                yield module.with_suffix(".py")


def check(file: Path, seen: set[Path]) -> None:
    seen.add(file)
    try:
        tree = ast.parse(file.read_bytes(), str(file))
        compile(tree, str(file), "exec")
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        sys.stdout.buffer.write(f"{file}:{line}: {type(error).__name__}: {cause}".encode(errors="replace"))
        sys.exit(65)
    for module in imported(tree, file):
        if module not in seen and module.is_file():
            check(module, seen)


warnings.simplefilter("ignore")
check(Path(sys.argv[1]), set())
