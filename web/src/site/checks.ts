import { Task, TaskStatus } from "@lit/task";
import { html, type ReactiveControllerHost } from "lit";
import { byTick } from "../format/by-tick";
import type { Mark } from "../ui/timeline";
import { counted, messageOfError } from "../ui/words";
import { ask, link } from "./api";

/** What `/api/violations` answers for each check. */
interface Found {
  check: string;
  count: number;
  earliest: { tick: number | null; text: string }[];
}

const NONE: Mark[] = [];

/** What the checks of `view --check` find in the very file that the viewer has open. */
export class Checks {
  private readonly found: Task<readonly [string, string], { all: Found[]; marks: Mark[] } | undefined>;

  /** @param file the replay's name and version, of which the second is empty while it is not to be checked */
  constructor(host: ReactiveControllerHost, file: () => readonly [string, string]) {
    this.found = new Task(host, {
      args: file,
      task: async ([replay, version]) => {
        if (!version) return undefined;
        const all = await ask<Found[]>(`violations${link({ replay, version })}`);
        return { all, marks: all.flatMap(marksOf).sort(byTick) };
      },
    });
  }

  get marks(): Mark[] {
    return (this.found.status === TaskStatus.COMPLETE && this.found.value?.marks) || NONE;
  }

  /** There is a line from the start, so that the picture does not move under the pointer when the answer comes. */
  render() {
    const line = (text: unknown, style: string) =>
      html`<p slot="notice" role="status" class="verdict ${style}">${text}</p>`;
    const waiting = () => line("Waiting for the checks…", "aside");
    return this.found.render({
      initial: waiting,
      pending: waiting,
      error: (error) => line(`The checks could not be run: ${messageOfError(error)}`, "problem"),
      complete: (found) => {
        if (!found) return waiting();
        const broken = found.all.filter(({ count }) => count > 0);
        if (broken.length === 0)
          return line(`No violation of ${counted(found.all.length, "check")}.`, "aside");
        return line(
          `${broken.map(describe).join(" ")}${found.marks.length > 0 ? " V goes to the next." : ""}`,
          "problem",
        );
      },
    });
  }
}

const marksOf = ({ check, earliest }: Found): Mark[] =>
  earliest.flatMap(({ tick, text }) =>
    tick === null
      ? []
      : { tick, text: `Check ${check}: ${text}`, colour: "var(--alarm)", shape: "violation" as const },
  );

function describe({ check, count, earliest }: Found): string {
  const marked = earliest.filter(({ tick }) => tick !== null).length;
  const rest =
    marked === 0
      ? ` with no tick, such as ${earliest[0]!.text}`
      : marked < count
        ? `, of which ${marked.toLocaleString("en")} are marked`
        : "";
  return `Check ${check}: ${counted(count, "violation")}${rest}.`;
}
