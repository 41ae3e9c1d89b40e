import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type Pace, paceOf } from "../format/pace";
import type { Session } from "./session";

/** Something that a panel reads from the whole file, in the background, and again when the file's ticks change. */
export class BackgroundRead<T> implements ReactiveController {
  value?: T;
  private subject: unknown[] = [];
  private revision?: string;
  private running?: AbortController;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Call it on each update. Another `subject` drops the value and any reading under way. */
  keepUp({ watch, replay }: Session, subject: unknown[], read: (pace: Pace) => Promise<T>): void {
    const whole = [replay, String(replay.file.missing), ...subject];
    if (whole.some((part, i) => part !== this.subject[i])) {
      this.hostDisconnected();
      [this.subject, this.value] = [whole, undefined];
    }
    if (this.running || this.revision === watch.revision) return;
    const running = new AbortController();
    [this.running, this.revision] = [running, watch.revision];
    const finish = (value?: T) => {
      if (running.signal.aborted) return;
      [this.running, this.value] = [undefined, value];
      this.host.requestUpdate();
    };
    read(paceOf(running.signal)).then(finish, (error) => {
      finish(this.value);
      watch.report(error);
    });
  }

  hostDisconnected(): void {
    this.running?.abort();
    this.running = this.revision = undefined;
  }
}
