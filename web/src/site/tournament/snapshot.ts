import { ask, askIfChanged, encodePath, link, RequestError } from "../api";
import type { Summary } from "./standings";

const NOT_FOUND = 404;
const CHANGED_SINCE = 409;

/** A tournament at one time. Every part of its page asks through this, and so no two disagree. */
export class Snapshot {
  private readonly answers = new Map<string, Promise<unknown>>();
  private readonly wanted = new Set<string>();

  private constructor(
    private readonly path: string,
    private readonly version: string,
    readonly summary: Summary,
    private readonly onLost: () => void,
  ) {}

  /**
   * The tournament as it is now, or nothing if that is still the one held.
   *
   * @param onLost called when one of its answers can no longer be had
   */
  static async read(
    folder: string,
    served: boolean,
    held: Snapshot | undefined,
    onLost: () => void,
  ): Promise<Snapshot | undefined> {
    const path = `tournament/${folder && `${encodePath(folder)}/`}`;
    const answer = await askIfChanged<Summary>(`${path}summary`, held?.version ?? "").catch((error) => {
      throw error.status === NOT_FOUND ? new Error("There is no such tournament.") : error;
    });
    return answer && new Snapshot(path, served ? answer.tag : "", answer.content, onLost);
  }

  /** Fetches what the page shows of an older snapshot, so that all of it can change at once. */
  async prepareToReplace(older: Snapshot): Promise<void> {
    for (const name of older.wanted) {
      await this.fetch(name).catch((error) => {
        if (isLost(error)) throw error;
      });
    }
  }

  ask<T>(name: string): Promise<T> {
    this.wanted.add(name);
    return (this.fetch(name) as Promise<T>).catch((error) => {
      if (isLost(error)) this.onLost();
      throw error;
    });
  }

  private fetch(name: string): Promise<unknown> {
    const { path, version, answers } = this;
    if (!answers.has(name)) {
      const answer = ask(`${path}${name}${version && link({ version })}`);
      answer.catch(() => answers.delete(name));
      answers.set(name, answer);
    }
    return answers.get(name)!;
  }
}

const isLost = (error: unknown) => error instanceof RequestError && [0, CHANGED_SINCE].includes(error.status);
