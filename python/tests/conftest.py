from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    """The JVM outlasts each test, so this also shows that paths follow Python's working directory."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def coins():
    return Path(__file__).parents[2] / "samples/coins/target/coins.jar"
