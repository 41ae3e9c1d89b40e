interface Timed {
  tick: number;
}

export const byTick = (a: Timed, b: Timed) => a.tick - b.tick;

/** How many items, of a list in order of tick, come before a tick. */
export function countBefore(items: Timed[], tick: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle]!.tick < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items, of a list in order of tick, from one tick to another, both included. */
export function between<T extends Timed>(items: T[], first: number, last: number): T[] {
  return items.slice(countBefore(items, first), countBefore(items, last + 1));
}

/** A tick or, if it is missing, the nearer edge of its gap. */
export function outsideGaps(tick: number, missing: [number, number][], lastTick: number): number {
  const [first, last] = missing.find(([from, to]) => from <= tick && tick <= to) ?? [];
  if (first === undefined || last === undefined) return tick;
  return first > 0 && (last >= lastTick || tick - first < last - tick) ? first - 1 : last + 1;
}
