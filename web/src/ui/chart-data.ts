import { type Drawing, type Selection, seatColour } from "../draw/scene";
import type { ReplayFile } from "../format/file";
import type { Pace } from "../format/pace";
import type { Replay } from "../format/replay";
import type { Value } from "../format/world";
import { Field_Type } from "../generated/replay_pb";
import { valueText } from "./words";

const TOTAL = "#4f9c68";
const MAX_SAMPLES = 5000;

export interface ChartData {
  title: string;
  ticks: number[];
  /** A line breaks at a null. */
  lines: { colour: string; values: (number | null)[] }[];
  /** What 0, 1, 2… stand for, if the values are no amounts. */
  labels?: string[];
}

/** The game's own charts, from the summary. */
export function summaryCharts({ summary, schema, world, file }: Replay, drawing?: Drawing): ChartData[] {
  if (!summary) return [];
  return schema.series.map((series, index) => {
    const unit = 10 ** (world.table(series.kind).field(series.field)?.decimals ?? 0);
    const lines = summary.lines
      .filter((line) => line.series === index)
      .map(({ id, steps }) => {
        let sum = 0n;
        const values = steps.map((step) => {
          sum += step;
          return Number(sum) / unit;
        });
        return { colour: series.perEntity ? seatColour(id, drawing) : TOTAL, values };
      });
    return withGaps({ title: series.label, ticks: summary.sampleTicks, lines }, file);
  });
}

/** One field of one entity through the match. A long match is sampled, and the title says so. */
export async function fieldChart(
  replay: Replay,
  { kind, id }: Selection,
  name: string,
  pace: Pace,
): Promise<ChartData> {
  const { file, lastTick } = replay;
  const scout = replay.scout();
  const table = scout.world.table(kind);
  const field = table.field(name)!;
  const stride = Math.max(1, Math.ceil(lastTick / MAX_SAMPLES));
  const [ticks, samples]: [number[], Value[]] = [[], []];
  for (let next = 0; next < lastTick + stride; next += stride) {
    const tick = Math.min(next, lastTick);
    if (file.has(tick)) await scout.seek(tick).then(pace);
    ticks.push(tick);
    samples.push(scout.world.tick === tick && table.has(id) ? table.value(name, id) : null);
  }
  const choices: Value[] | undefined =
    field.type === Field_Type.FLAG
      ? [false, true]
      : field.type === Field_Type.CHOICE
        ? field.labels.filter((label) => samples.includes(label))
        : undefined;
  const values = samples.map((sample) =>
    sample === null ? null : (choices?.indexOf(sample) ?? Number(sample)),
  );
  const title = `${name} of ${kind} ${id}${field.unit && ` (${field.unit})`}${stride > 1 ? `, every ${stride} ticks` : ""}`;
  const labels = choices?.map((choice) => valueText(field, choice));
  return withGaps({ title, ticks, lines: [{ colour: TOTAL, values }], labels }, file);
}

/** Breaks the lines at missing ticks, even where those fall between two samples. */
function withGaps(data: ChartData, file: ReplayFile): ChartData {
  const places = new Map(data.ticks.map((tick, i) => [tick, i]));
  const ticks = [...new Set([...data.ticks, ...file.missing.map(([first]) => first)])].sort((a, b) => a - b);
  const lines = data.lines.map(({ colour, values }) => ({
    colour,
    values: ticks.map((tick) => (file.has(tick) ? (values[places.get(tick)!] ?? null) : null)),
  }));
  return { ...data, ticks, lines };
}
