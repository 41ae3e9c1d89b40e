import { noChange } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

class Awaited extends AsyncDirective {
  private source?: object;
  private choice?: string;
  private latest?: Promise<unknown>;

  render(source: object, choice: string, work: () => Promise<unknown>, waiting: unknown) {
    const isNewChoice = choice !== this.choice;
    if (isNewChoice || source !== this.source) {
      const result = work();
      [this.source, this.choice, this.latest] = [source, choice, result];
      result.then((value) => result === this.latest && this.setValue(value));
    }
    return isNewChoice ? waiting : noChange;
  }
}

/**
 * What some work makes of a source and a choice. A late result never replaces a newer one. A new choice shows
 * `waiting` meanwhile, while a new source updates what is there, which keeps the focus.
 */
export const awaited = directive(Awaited);
