"""A match that the caller steps through."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence

from terrarium._call import Call, GamePath, PathLike, jars
from terrarium._jvm import TerrariumError
from terrarium._play import listed, start_match
from terrarium._replay import Replay, TemporaryFile
from terrarium.seat import Json, encode

Views = dict[str, Json]
Infos = dict[str, dict[str, Json]]


class ParallelEnv:
    """PettingZoo's parallel interface. Views and actions are as in the player protocol, so it has no spaces."""

    def __init__(
        self,
        game: str,
        others: PathLike | Sequence[PathLike],
        seats: Sequence[int] | None,
        settings: Mapping[str, object] | None,
        game_path: GamePath,
        parameters: Mapping[str, object],
    ) -> None:
        if any(callable(player) for _, player in listed(others)):
            raise TerrariumError("the others cannot be functions; add their seats to 'seats', and call them yourself")
        self.metadata: dict[str, Json] = {"name": f"terrarium_{game}", "render_modes": []}
        self.agents: list[str] = []
        self.replay: Replay | None = None
        """The last match that was stepped to its end."""
        self._game, self._others, self._seats = game, others, seats
        self._settings, self._game_path, self._parameters = settings, jars(game_path), parameters
        self._seeds = random.Random()
        self._call: Call | None = None
        self._views: Views = {}
        self._asked: list[tuple[str, int]] = []
        self._scores: list[int | None] = []
        try:
            begun = self._start(0)
        finally:
            self.close()
        self._sign = 1 if begun["higherIsBetter"] else -1
        self._numbers: dict[str, int] = {f"seat_{number}": number for number in begun["stepped"]}
        self.possible_agents = list(self._numbers)

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> ParallelEnv:
        return self

    def _start(self, seed: int) -> Json:
        self.close()
        self._file = TemporaryFile()
        self._call = start_match(
            self._game, self._others, seed, self._settings, self._game_path, self._parameters, self._file, self._seats
        )
        return self._call.receive()

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> tuple[Views, Infos]:
        """Starts the match that `run -s SEED` plays. With no seed, it draws one, which follows from the last given."""
        if seed is None:
            seed = self._seeds.randrange(10**9)
        else:
            self._seeds.seed(int(seed))
        self._scores = self._start(seed)["scores"]
        self.agents = list(self.possible_agents)
        self._views = dict.fromkeys(self.agents)
        views, _, _, _, infos = self._advance("")
        return views, infos

    def step(
        self, actions: Mapping[str, Json]
    ) -> tuple[Views, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays on to the next decision. An agent that has no action does nothing; its reward is its score's gain."""
        if not self.agents:
            raise TerrariumError("no match is being played; call reset()")
        if not actions.keys() <= self._numbers.keys():
            raise TerrariumError(f"the agents are {self.possible_agents}, not {list(actions)}")
        return self._advance("\n".join(encode({"id": id, "action": actions.get(agent)}) for agent, id in self._asked))

    def _advance(self, replies: str) -> tuple[Views, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        assert self._call
        agents = self.agents
        try:
            if replies:
                self._call.send(replies)
            message = self._call.receive()
        except BaseException:
            self.close()
            raise
        self._asked = []
        for number, request in message.get("requests", ()):
            if request["type"] == "decide":
                self._asked.append((f"seat_{number}", request["id"]))
                self._views[f"seat_{number}"] = request["view"]
        over: bool = message["type"] == "result"
        if over:
            self.replay = Replay(self._file, message["result"], self._game_path)
            self.close()
        before, self._scores = self._scores, (message["result"] if over else message)["scores"]
        rewards = {
            agent: float(self._sign * ((self._scores[number] or 0) - (before[number] or 0)))
            for agent, number in self._numbers.items()
        }
        asked = dict(self._asked)
        infos: Infos = {agent: {"asked": agent in asked} for agent in agents}
        return dict(self._views), rewards, dict.fromkeys(agents, over), dict.fromkeys(agents, False), infos

    def close(self) -> None:
        """Ends the match, if one is being played."""
        if self._call:
            self._call.close()
        self._call = None
        self.agents = []


def parallel_env(
    game: str,
    *,
    others: PathLike | Sequence[PathLike] | None = None,
    seats: Sequence[int] | None = None,
    settings: Mapping[str, object] | None = None,
    game_path: GamePath = None,
    **parameters: object,
) -> ParallelEnv:
    """A game in which you play some seats, as the agents "seat_0" and so on, and the others play the rest.

    With neither given you play every seat, with others alone seat 0, and with seats alone the others are "champion".
    """
    if "seed" in parameters:
        raise TerrariumError("each match has a seed of its own; give it to reset(seed=)")
    if isinstance(seats, int) or any(isinstance(seat, str) for seat in seats or ()):
        raise TerrariumError(f"seats is a list of numbers, such as [0, 2], and not {seats!r}")
    if seats is None and others is not None:
        seats = [0]
    return ParallelEnv(
        game, others or "champion", None if seats is None else list(seats), settings, game_path, parameters
    )
