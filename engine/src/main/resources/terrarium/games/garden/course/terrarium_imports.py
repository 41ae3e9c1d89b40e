"""Makes a gardener's imports work as in the course's repository, wherever its folder is now."""

from __future__ import annotations

import importlib
import os
import re
import sys
from collections import Counter
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

HERE = Path(__file__).parent
OWN_IMPORT = re.compile(rb"^\s*(?:from|import)\s+gardeners\.(\w+)", re.MULTILINE)


def prepare(source: Path) -> str:
    """Returns the name of the gardener's package."""
    # Gardeners put their repository first on the path, where the course's own core may be.
    sys.path.insert(0, str(HERE))
    importlib.import_module("core")
    folder = source.parent
    os.chdir(folder.parent.parent if folder.parent.name == "gardeners" else folder)
    sys.path.append(str(folder))
    package = f"gardeners.{_name_of(folder)}"
    sys.meta_path.insert(0, _OwnPackage(package, folder))
    return package


def _name_of(folder: Path) -> str:
    """A hand-in's folder may have been renamed, or lost in packing."""
    used = Counter(
        name.decode() for file in sorted(folder.glob("*.py")) for name in OWN_IMPORT.findall(file.read_bytes())
    )
    if folder.name in used or (folder.name.isidentifier() and not used):
        return folder.name
    return max(used, key=lambda name: used[name], default="player")


class _OwnPackage:
    """Finds a package of gardeners that has only this one in it."""

    def __init__(self, name: str, folder: Path) -> None:
        self._name = name
        self._folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in ("gardeners", self._name):
            return None
        if name == self._name and (self._folder / "__init__.py").exists():
            return spec_from_file_location(name, self._folder / "__init__.py")
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(self._folder)] if name == self._name else []
        return spec
