import type { Pace } from "../format/pace";
import type { Replay } from "../format/replay";
import { areComparable, differInEvents, differingIn } from "./differences";

/** As `/api/diff` answers. */
export interface FirstDifference {
  same: boolean;
  tick?: number;
  text?: string;
}

/** Where two recordings first differ, for files that no server has. */
export async function firstDifference(first: Replay, second: Replay, pace: Pace): Promise<FirstDifference> {
  const [one, other] = [first.scout(), second.scout()];
  if (!areComparable(one.world, other.world))
    return { same: false, text: "They are of different games or rules." };
  const last = Math.min(one.lastTick, other.lastTick);
  for (let tick = 0; tick <= last; tick++) {
    await one.seek(tick);
    await other.seek(tick).then(pace);
    if (one.world.tick !== tick || other.world.tick !== tick)
      return { same: false, text: `Nothing differs before tick ${tick}, which one of them lacks.` };
    const [found] = differingIn(one.world, other.world);
    if (found)
      return { same: false, tick, text: `They first differ at tick ${tick}, in ${found.kind} ${found.id}.` };
    if (differInEvents(one.world, other.world))
      return { same: false, tick, text: `They first differ at tick ${tick}, in their events.` };
  }
  if (one.lastTick === other.lastTick) return { same: true };
  return {
    same: false,
    tick: last + 1,
    text: `They are the same until the ${one.lastTick === last ? "first" : "second"} ends, at tick ${last}.`,
  };
}
