import html
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import terrarium


def test_the_sample_notebook_shows_a_match_and_two_figures():
    notebook = nbformat.read(Path(__file__).parents[2] / "samples/lunch.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300).execute()
    shown = [output.data for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output]
    assert sum("image/png" in data for data in shown) == 2
    assert "<iframe srcdoc=" in shown[0]["text/html"]
    assert any("put_back" in data.get("text/plain", "") for data in shown)
    assert len(terrarium.query("results", "FROM matches")) == 3 * 3 * 4


def test_a_replay_as_an_output_is_the_page_that_has_nothing_private():
    def play(word):
        return terrarium.play("lunch", {"me": lambda view, seat: seat.draw("mark", text=word)}, seed=1, time=3)

    one, other = play("one secret"), play("another")
    assert html.unescape(re.search(r'srcdoc="([^"]*)"', one._repr_html_())[1]) == one.html() == other.html()
    assert one.html(keep="me") != other.html(keep="me")


def test_the_manuals_examples_run(capsys):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    exec("".join(re.findall(r"(?s)```python\n(.*?)```", page)), {})  # noqa: S102
    assert "<Replay of lunch, seed 1" in capsys.readouterr().out
