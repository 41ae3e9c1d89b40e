import type { Replay } from "../format/replay";
import type { Point } from "./camera";
import { type Drawing, locate, type Scene, type Selection } from "./scene";
import { segment } from "./shapes";

export type Trail = (Point & { tick: number })[];

const USUAL_TICKS = 60;
const POINTS = 100;

/** With nothing selected, everyone of the first kind has a trail, if there are no more than this. */
const FEW = 32;

/** Keeps the recent path of some entities, with a cursor of its own that runs along behind. */
export class TrailTracker {
  trails: Trail[] = [];
  private scout?: Replay;
  private paths = new Map<number, Trail>();
  private tracked = "";
  private busy = false;

  constructor(
    private readonly replay: Replay,
    private readonly drawing: Drawing,
  ) {}

  /** Brings the trails up to the replay's tick, and says whether they changed. */
  async update(selection?: Selection): Promise<boolean> {
    const { tick } = this.replay.world;
    const length = this.drawing.trailTicks ?? USUAL_TICKS;
    const kind = selection?.kind ?? this.drawing.selectable[0] ?? "";
    const tracked = `${kind} ${selection?.id}`;
    if (this.busy || (tracked === this.tracked && tick === this.scout?.world.tick)) return false;
    if (
      length === 0 ||
      !this.drawing.selectable.includes(kind) ||
      (!selection && this.replay.world.table(kind).count > FEW)
    ) {
      this.tracked = "";
      return this.trails.splice(0).length > 0;
    }
    this.busy = true;
    try {
      await this.trace(tick, length, kind, tracked === this.tracked, selection);
      this.tracked = tracked;
      return true;
    } catch (error) {
      [this.tracked, this.trails] = ["", []];
      throw error;
    } finally {
      this.busy = false;
    }
  }

  /** A trail goes no further back than the last missing tick. */
  private async trace(
    tick: number,
    length: number,
    kind: string,
    isSame: boolean,
    selection?: Selection,
  ): Promise<void> {
    this.scout ??= this.replay.scout();
    const { scout } = this;
    const start = () => Math.max(tick - length, scout.file.unbrokenSince(tick));
    const carriesOn = isSame && scout.world.tick < tick && scout.world.tick > start();
    if (!carriesOn) this.paths = new Map();
    const stride = Math.ceil(length / POINTS);
    for (let next = carriesOn ? scout.world.tick + 1 : start(); next < tick + stride; next += stride) {
      await scout.seek(Math.min(tick, Math.max(next, start())));
      this.note(scout, kind, selection);
    }
    const first = start();
    for (const [id, path] of this.paths)
      this.paths.set(
        id,
        path.filter((point) => point.tick >= first),
      );
    this.trails = [...this.paths.values()];
  }

  private note({ world }: Replay, kind: string, selection?: Selection): void {
    const table = world.table(kind);
    for (const id of selection ? [selection.id].filter((chosen) => table.has(chosen)) : table.ids()) {
      if (!this.paths.has(id)) this.paths.set(id, []);
      this.paths.get(id)!.push({ ...locate(table, id, this.drawing), tick: world.tick });
    }
  }
}

export function drawTrails({ pen, camera }: Scene, trails: Trail[], { bounds }: Drawing): void {
  for (const trail of trails) {
    for (let i = 1; i < trail.length - 1; i++) {
      const [from, to] = [trail[i - 1]!, trail[i]!];
      // A leap is a crossing of the seam, or a reappearance.
      if (Math.hypot(to.x - from.x, to.y - from.y) > (bounds.right - bounds.left) / 4) continue;
      pen.globalAlpha = (0.8 * i) / trail.length;
      for (const [colour, width] of [
        ["#00000055", 4],
        ["#ffffff", 2],
      ] as const) {
        segment(pen, camera.x(from.x), camera.y(from.y), camera.x(to.x), camera.y(to.y), colour, width);
      }
    }
  }
  pen.globalAlpha = 1;
}
