import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import terrarium
from terrarium import lunch


def eat(view):
    return {"type": "eat"} if view["bag"]["held"] else {"type": "take_out", "item": "cookie"}


def test_a_stepped_match_is_the_played_one_and_rewards_add_up_to_its_score():
    parameters = {"time": 90, "monkeys": 2, "family": 2}
    env = terrarium.parallel_env("lunch", others="cautious", seats=[0], **parameters)
    assert env.possible_agents == ["seat_0"]
    views, _ = env.reset(seed=3)
    total = steps = 0
    while env.agents:
        views, rewards, ended, cut, _ = env.step({"seat_0": eat(views["seat_0"])})
        total, steps = total + rewards["seat_0"], steps + 1
    assert (steps, ended, cut) == (90, {"seat_0": True}, {"seat_0": False})
    played = terrarium.play("lunch", [eat, "cautious"], seed=3, **parameters)
    assert total == played.scores[0] >= 4
    assert env.replay.table("monkey").drop(columns="replay").equals(played.table("monkey").drop(columns="replay"))
    with pytest.raises(terrarium.TerrariumError, match="reset"):
        env.step({})


def test_two_environments_go_their_own_ways_and_a_seed_fixes_the_later_matches():
    one, other = (terrarium.parallel_env("lunch", time=9) for _ in range(2))
    assert one.reset(seed=1) == other.reset(seed=1)
    assert one.step({"seat_1": {"type": "move", "to": {"x": 9, "y": 0}}})[0] != other.step({})[0]
    assert one.reset() == other.reset() != one.reset(seed=1)


def test_a_game_that_asks_one_actor_at_a_time_says_whom_it_asks(coins):
    env = terrarium.parallel_env("slather", cells=2, species=2, max_turns=1)
    _, infos = env.reset(seed=1)
    asked = []
    while env.agents:
        asked += [agent for agent, info in infos.items() if info["asked"]]
        *_, infos = env.step({})
    assert sorted(asked) == ["seat_0", "seat_0", "seat_1", "seat_1"]
    assert terrarium.parallel_env("coins", game_path=coins).reset(seed=1)[0]["seat_0"]


def test_mistakes_are_refused():
    with pytest.raises(terrarium.TerrariumError, match="seats 0 to 3"):
        terrarium.parallel_env("lunch", seats=[4])
    env = terrarium.parallel_env("lunch", others="idle")
    env.reset()
    with pytest.raises(terrarium.TerrariumError, match="seat_0"):
        env.step({"seat_1": None})
    with pytest.raises(terrarium.TerrariumError, match="cannot be used"):
        env.step({"seat_0": "eat"})
    assert env.reset()[0]["seat_0"]["tick"] == 1


@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_lunch():
    check_env(gymnasium.make("terrarium/Lunch-v0").unwrapped)


def test_lunchs_numbered_actions_move_and_earn_the_points():
    env = gymnasium.make("terrarium/Lunch-v0", time=80, monkeys=0, geese=1)
    env.reset(seed=1)
    assert env.step(12)[0][1:3].tolist() == pytest.approx([0, 1 / 50])
    actions = [4 + lunch.ITEMS.index("cookie")] + [0] * 9 + [1] * 69
    steps = [env.step(action) for action in actions]
    assert all(observation in env.observation_space for observation, *_ in steps)
    assert sum(reward for _, reward, *_ in steps) == env.unwrapped.replay.scores[0] == 4
    assert [ended for _, _, ended, *_ in steps].index(True) == len(actions) - 1
