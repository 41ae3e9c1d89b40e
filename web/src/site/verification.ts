import { Task } from "@lit/task";
import { html, nothing, type ReactiveControllerHost } from "lit";
import type { ReplayElement } from "../ui/replay-element";
import { messageOfError } from "../ui/words";
import { ask, link } from "./api";

interface Verdict {
  proven: boolean;
  ticks: number;
  unfinished: boolean;
  checks: { name: string; result: string; detail: string }[];
  unproven: { name: string; detail: string }[];
}

/** The Verify button, and the server's verdict on the very file that the viewer has open. */
export class Verification {
  version = "";
  private live = false;
  private askedVersion = "";
  private readonly verdict: Task<[string, string], Verdict>;

  constructor(private readonly host: ReactiveControllerHost) {
    this.verdict = new Task(host, {
      autoRun: false,
      task: ([replay, version]) => ask<Verdict>(`verify${link({ replay, version })}`),
    });
  }

  /** For the viewer's `statechange`. */
  readonly follow = ({ target }: Event): void => {
    const { version, live } = target as ReplayElement;
    [this.version, this.live] = [version, live];
    this.host.requestUpdate();
  };

  render(replay: string, anyVersion: boolean) {
    if (!(this.version || anyVersion) || this.live) return nothing;
    const verify = () => {
      this.askedVersion = this.version;
      this.verdict.run([replay, anyVersion ? "" : this.version]);
    };
    const shown = this.verdict.render({
      pending: () => line("Verifying…", true),
      complete: describe,
      error: (error) => line(`Not verified: ${messageOfError(error)}`, false),
    });
    return html`<button slot="tools" class="tool" @click=${verify}>Verify</button>${this.askedVersion === this.version ? shown : nothing}`;
  }
}

const line = (text: string, good: boolean, more: unknown = nothing) =>
  html`<p slot="notice" role="status" class="verdict ${good ? "" : "problem"}">${text}</p>${more}`;

function describe({ proven, ticks, unfinished, checks, unproven }: Verdict) {
  const told = checks
    .map(({ name, result, detail }) => `${name} ${result.replace("_", " ")}${detail && ` (${detail})`}`)
    .join("; ");
  if (!proven && checks.every(({ result }) => result !== "failed"))
    return line(`Not verified: ${told}. Nothing wrong was found in what could be checked.`, false);
  if (!proven) return line(`Not verified: ${told}.`, false);
  const names = new Set(unproven.map(({ name }) => name));
  return line(
    `Verified: ${told}.${unfinished ? ` These are ${ticks} ticks of an unfinished match.` : ""}`,
    true,
    html`<details slot="notice" class="verdict">
      <summary>Unproven, and taken on trust: ${[...names].join(", ")}</summary>
      <ul>${unproven.map(({ name, detail }) => html`<li><b>${name}</b>: ${detail}</li>`)}</ul>
    </details>`,
  );
}
