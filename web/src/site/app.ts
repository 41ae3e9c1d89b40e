import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import "../ui/replay-element";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import { address, ask, encodePath, link, remember } from "./api";
import "./compare";
import "./copy-link";
import "./library";
import styles from "./site.css";
import "./tournament";

interface Verdict {
  proven: boolean;
  checks: { name: string; result: string; detail: string }[];
  unproven: { name: string; detail: string }[];
}

function unprovenList(unproven: Verdict["unproven"]) {
  const names = new Set(unproven.map(({ name }) => name));
  return html`<details slot="notice" class="verdict">
    <summary>Unproven, and taken on trust: ${[...names].join(", ")}</summary>
    <ul>${unproven.map(({ name, detail }) => html`<li><b>${name}</b>: ${detail}</li>`)}</ul>
  </details>`;
}

/** The whole site: whichever page the address names, or a file that was dropped on it. */
@customElement("terrarium-app")
export class App extends LitElement {
  static override styles = themed(styles);

  /** Whether Terrarium's own server is behind it, to verify and compare. */
  @property({ type: Boolean }) served = false;
  @state() private file?: File;
  @state() private verdict: { text: string; good: boolean; unproven?: Verdict["unproven"] } = {
    text: "",
    good: true,
  };
  private readonly opened = new URLSearchParams(address);

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.style.colorScheme = localStorage.getItem("terrarium-theme") ?? "";
    this.ondragover = (event) => event.preventDefault();
    this.ondrop = (event) => {
      event.preventDefault();
      this.file = event.dataTransfer?.files[0] ?? this.file;
    };
  }

  override render() {
    const [replay, compare, tournament] = ["replay", "compare", "tournament"].map((key) =>
      this.opened.get(key),
    );
    document.title = `${this.file?.name ?? replay ?? (tournament === null ? "Replays" : "Standings")} · Terrarium`;
    const home = html`<a href="./">All replays</a>`;
    const theme = html`<button slot="tools" class="tool" @click=${this.switchTheme}>Theme</button>`;
    if (this.file)
      return html`<terrarium-replay .file=${this.file} autoplay autofocus>${home}${theme}</terrarium-replay>`;
    if (replay && compare)
      return html`<terrarium-compare .names=${[replay, compare]} .served=${this.served}>${home}</terrarium-compare>`;
    if (replay) {
      return html`<terrarium-replay src="replays/${encodePath(replay)}" tick=${this.opened.get("tick") ?? 0} selected=${this.opened.get("select") ?? ""}
        ?autoplay=${!this.opened.has("tick")} autofocus
        @tickchange=${({ detail }: CustomEvent) => remember("tick", String(detail.tick))}
        @selectchange=${({ detail }: CustomEvent) => remember("select", detail.selected)}>
        ${home}<terrarium-copy-link slot="tools" .link=${() => `?${address}`}></terrarium-copy-link>${theme}
        ${this.served ? html`<button slot="tools" class="tool" @click=${() => this.verify(replay)}>Verify</button>` : nothing}
        ${this.verdict.text ? html`<p slot="notice" role="status" class="verdict ${this.verdict.good ? "" : "problem"}">${this.verdict.text}</p>` : nothing}
        ${this.verdict.unproven ? unprovenList(this.verdict.unproven) : nothing}
      </terrarium-replay>`;
    }
    return html`<main>
      <nav>
        <a class="brand" href="./"><img src="icon.svg" alt="" /> Terrarium</a>
        <label class="tool">Open a file<input type="file" @change=${(event: Event) => {
          this.file = (event.target as HTMLInputElement).files?.[0];
        }} /></label>
        ${theme}
      </nav>
      ${typeof tournament === "string" ? html`<terrarium-tournament .folder=${tournament} .served=${this.served}></terrarium-tournament>` : html`<terrarium-library></terrarium-library>`}
    </main>`;
  }

  private async verify(replay: string): Promise<void> {
    this.verdict = { text: "Verifying…", good: true };
    try {
      const { proven, checks, unproven } = await ask<Verdict>(`verify${link({ replay })}`);
      const told = checks.map(
        ({ name, result, detail }) => `${name} ${result.replace("_", " ")}${detail && ` (${detail})`}`,
      );
      this.verdict = {
        text: `${proven ? "Verified" : "Not verified"}: ${told.join("; ")}.`,
        good: proven,
        unproven: proven ? unproven : undefined,
      };
    } catch (error) {
      this.verdict = { text: `Not verified: ${messageOfError(error)}`, good: false };
    }
  }

  private switchTheme(): void {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    localStorage.setItem("terrarium-theme", style.colorScheme);
  }
}
