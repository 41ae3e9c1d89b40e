import importlib
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

import terrarium

UNTIDY = """
import random
from seat import play

def decide(view, seat):
    print("thinking")
    seat.draw("mark", text="secret-" + seat.setting("word", "none"))
    if view["bag"]["held"] or random.random() < 0.1:
        return random.choice([{"type": "eat"}, {"type": "take_out", "item": "egg"}])
    return {"type": "move", "to": {"x": random.uniform(-50, 50), "y": 3}}

if __name__ == "__main__":
    play(decide)
"""


def command(*words):
    return subprocess.run([sys.executable, "-m", "terrarium", *words], capture_output=True, text=True, check=False)


def player_in(folder, monkeypatch):
    monkeypatch.syspath_prepend(Path(folder).resolve())
    for module in "player", "seat":
        monkeypatch.delitem(sys.modules, module, raising=False)
    return importlib.import_module("player").decide


def test_a_function_plays_the_same_match_as_its_program(monkeypatch):
    command("new-player", "lunch", "bot", "--language", "python")
    Path("bot/player.py").write_text(UNTIDY)
    command("run", "lunch", "-p", "./bot,cautious,./bot", "-s", "4", "-T", "90", "-o", "run.replay.zst")
    decide = player_in("bot", monkeypatch)
    random.seed(1)
    terrarium.play("lunch", [decide, "cautious", decide], seed=4, time=90).save("own.replay.zst")
    assert random.random() == random.Random(1).random()
    assert command("diff", "run.replay.zst", "own.replay.zst").stdout == "The same, from tick 0 to 90.\n"
    moment = terrarium.read("run.replay.zst").moment(tick=1, seat=2)
    assert moment.ask(decide)["to"]["x"] == pytest.approx(moment.action["to"]["x"], abs=0.001)


@pytest.mark.parametrize("game", ["slather", "garden", "agentworld", "ants"])
def test_so_does_each_games_starter(game, monkeypatch):
    command("new-player", game, "bot", "--language", "python")
    golden = terrarium.read("bot/regression/first.replay.zst").info
    own = terrarium.play(game, player_in("bot", monkeypatch), seed=golden["seed"], **golden["parameters"])
    assert command("diff", "bot/regression/first.replay.zst", own.path).returncode == 0


def test_an_outside_game_is_played_read_and_queried(coins):
    def decide(view):
        return {"dx": 1, "dy": 0}

    replay = terrarium.play("coins", [decide, "champion"], seed=1, ticks=30, game_path=coins)
    assert replay.scores[1] > replay.scores[0]
    assert replay.moment(3, "decide").action == {"dx": 1, "dy": 0}
    assert len(replay.table("runner")) == 2 * 31


class Counter:
    def __init__(self):
        self.calls = 0

    def __call__(self, view):
        self.calls += 1
        return {"type": "move", "to": {"x": self.calls, "y": 0}}


def test_each_seat_has_its_own_instance_and_a_moment_gives_it_its_memory():
    moment = terrarium.play("lunch", Counter, seed=1, time=9).moment(tick=7, seat=3)
    assert moment.view["tick"] == 7
    assert moment.action == moment.ask(Counter) == {"type": "move", "to": {"x": 7, "y": 0}}
    assert moment.ask(lambda view: {"type": "eat"} if 1 / (view["tick"] - 2) else None) == {"type": "eat"}
    with pytest.raises(ZeroDivisionError):
        moment.ask(lambda view: 1 / (view["tick"] - 7) and None)


def test_a_function_may_use_terrarium_and_what_it_raises_reaches_the_caller():
    def decide(view):
        raise KeyError(terrarium.play("lunch", "idle", time=1).scores)

    with pytest.raises(KeyError, match=r"\[0, 0, 0, 0\]"):
        terrarium.play("lunch", decide)


def test_errors_have_the_commands_words():
    Path("notes.txt").write_text("mine")
    terrarium.play("lunch", time=1).save("a.replay.zst")
    refusal = command("run", "lunch", "-p", "nobody").stderr
    assert "terrarium: there is no player" in refusal
    for call, words in [
        (lambda: terrarium.play("brunch"), "there is no game 'brunch'"),
        (lambda: terrarium.play("lunch", "nobody"), refusal.partition("terrarium: ")[2].strip()),
        (lambda: terrarium.play("lunch", monkies=3), "no parameter 'monkies'"),
        (lambda: terrarium.play("lunch", lambda view: {"type": "dance"}), "seat 0: its reply"),
        (lambda: terrarium.read("notes.txt"), "notes.txt"),
        (lambda: terrarium.read("a.replay.zst").save("notes.txt"), "is not a replay"),
        (lambda: terrarium.read("a.replay.zst").moment(5, 0), "ticks 1 to 1"),
        (lambda: terrarium.query("a.replay.zst", "FROM people"), "the tables are matches"),
    ]:
        with pytest.raises(terrarium.TerrariumError) as raised:
            call()
        assert words in str(raised.value)
    assert Path("notes.txt").read_text() == "mine"


def test_a_programs_fault_and_an_unread_setting_are_warnings():
    Path("bad.py").write_text("input()\nraise OSError('oops')\n")
    with pytest.warns(UserWarning, match="(?s)a fault at tick 1: exit.*oops"):
        terrarium.play("lunch", "bad.py", time=2, family=1)
    with pytest.warns(UserWarning, match="me.typo"):
        terrarium.play("lunch", {"me": lambda view, seat: None}, time=2, settings={"me.typo": True})


def test_tables_have_proper_types_even_when_empty():
    replay = terrarium.play("lunch", "cautious", seed=2**62 + 1, time=900, steal_first=True)
    monkeys = replay.table("monkey")
    assert len(monkeys) == 30 * 901
    assert monkeys["target"].isna().any()
    assert monkeys.dtypes.astype(str).to_dict() == {
        "replay": "string",
        "tick": "Int64",
        "id": "Int64",
        "x": "float64",
        "y": "float64",
        "target": "Int64",
    }
    assert replay.table("matches").loc[0, ["seed", "steal_first"]].tolist() == [2**62 + 1, True]
    assert replay.table("faults").dtypes["tick"] == "Int64"
    mixed = terrarium.query(
        replay.path, "SELECT sum(tick) AS a, [1, 2] AS b, 0.5 AS c, 'nan'::DOUBLE AS d FROM matches"
    )
    assert mixed.dropna(axis=1).to_dict("records") == [{"a": 900, "b": [1, 2], "c": 0.5}]


def test_a_played_matchs_file_lasts_as_long_as_its_replay():
    replay = terrarium.play("lunch", time=1)
    path = replay.path
    assert path.exists()
    del replay
    assert not path.exists()


PLANNER = """
from seat import play

def decide(view, seat):
    goals = [{"type": "move", "to": {"x": x, "y": view["tick"]}} for x in (-40, 40)]
    results = seat.simulate([[goal] + [None] * 5 for goal in goals], seed=view["tick"])
    assert all(result["over"] or result["view"]["tick"] == view["tick"] + 6 for result in results)
    rooms = [room(result["view"]) for result in results]
    return goals[rooms.index(max(rooms))]

def room(view):
    me = view["people"][view["seat"]]["position"]
    return min(abs(monkey["position"]["x"] - me["x"]) for monkey in view["monkeys"])

if __name__ == "__main__":
    play(decide)
"""


def test_a_function_looks_ahead_as_its_program_does(monkeypatch):
    command("new-player", "lunch", "bot", "--language", "python")
    Path("bot/player.py").write_text(PLANNER)
    command("run", "lunch", "-p", "./bot,cautious,./bot", "-s", "4", "-T", "30", "-o", "run.replay.zst")
    decide = player_in("bot", monkeypatch)
    own = terrarium.play("lunch", [decide, "cautious", decide], seed=4, time=30)
    assert command("diff", "run.replay.zst", own.path).stdout == "The same, from tick 0 to 30.\n"
    moment = own.moment(tick=9, seat=2)
    assert moment.ask(decide) == moment.action


def test_look_ahead_that_cannot_be_done_says_why():
    with pytest.raises(ValueError, match=r"plans\[0\]\[1\]"):
        terrarium.play("lunch", lambda view, seat: seat.simulate([[None, {"type": "fly"}]]), time=3)
    with pytest.raises(ValueError, match="slather has no look-ahead"):
        terrarium.play("slather", lambda view, seat: seat.simulate([[None]]))


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("eat", "an action must be an object, whose keys are type, "),
        ({"type": "move", "to": (1, 2)}, "'to' must be an object, whose keys are x, y"),
        ({"type": "move", "x": 1}, "there is no key 'x' there; the keys are type, "),
        ({"type": "takeout"}, "'type' must be one of .*\"take_out\""),
        ({"type": "take_out", "item": 0}, "'item' must be one of .*\"egg\""),
    ],
)
def test_a_bad_action_is_explained_while_other_seats_still_answer(action, told):
    def slow(view):
        time.sleep(0.05)

    with pytest.raises(terrarium.TerrariumError, match=told):
        terrarium.play("lunch", [lambda view: action, slow, slow, slow], time=3)


def test_what_is_no_player_is_refused_in_plain_words():
    class Planner:
        def decide(self, view):
            return None

    for player in Planner, Planner(), random:
        with pytest.raises(terrarium.TerrariumError, match="__call__"):
            terrarium.play("lunch", [player], time=1)
