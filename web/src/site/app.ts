import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Discussion } from "../remarks/discussion";
import type { AskForDecision } from "../ui/decision";
import brandStyles from "./brand.css";
import { Checks } from "./checks";
import "../ui/replay-element";
import { themed } from "../ui/theme";
import { address, ask, encodePath, link, remember } from "./api";
import appStyles from "./app.css";
import "./compare";
import "./copy-link";
import { chosenFiles, droppedFiles, type Opened } from "./dropped-files";
import "./library/library";
import { keepPlace, libraryAddress, returnToPlace } from "./place";
import styles from "./site.css";
import { restoreTheme, switchTheme } from "./theme-choice";
import "./tournament/tournament";
import { Verification } from "./verification";

/**
 * The whole site: whichever page the address names, or the files that were dropped on it.
 *
 * A class replaces its `nav` and its `home` link, and adds `tools` and a `notice` to a replay, through those slots.
 */
@customElement("terrarium-app")
export class App extends LitElement {
  static override styles = themed(styles, brandStyles, appStyles);

  /** Whether Terrarium's own server is behind it, to follow the folder, verify and compare. */
  @property({ type: Boolean }) served = false;
  /** Whether that server has checks to run. */
  @property({ type: Boolean }) checked = false;
  /** The replay that the address names, if it has been fetched already. */
  @property({ attribute: false }) file?: File;
  @property({ attribute: false }) discussion?: Discussion;
  /** Whether only that replay's remarks can change, so that a verdict on any version of it holds for all. */
  @property({ attribute: false }) isFinal = false;
  /** The reader's own player in the tournament that the address names, if it has one. */
  @property({ attribute: false }) you = "";
  @state() private files?: File[];
  @state() private problem = "";
  private opened = new URLSearchParams(address);
  private readonly verification = new Verification(this);
  private readonly checks = new Checks(this, () => [
    this.opened.get("replay") ?? "",
    this.checked ? this.verification.version : "",
  ]);
  private readonly askForDecision: AskForDecision = (question) =>
    ask(`decision${link({ replay: this.opened.get("replay") ?? "", ...question })}`);
  /** By the number that each drop has in the browser's history. */
  private readonly drops = new Map<number, File[]>();

  private get isLibrary(): boolean {
    return !this.files && !address.get("replay") && !address.has("tournament");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    restoreTheme();
    this.ondragover = (event) => event.preventDefault();
    this.ondrop = (event) => {
      event.preventDefault();
      if (event.dataTransfer) this.open(droppedFiles(event.dataTransfer));
    };
    this.onclick = () => keepPlace(this.isLibrary);
    addEventListener("popstate", () => {
      this.opened = new URLSearchParams(address);
      this.files = this.drops.get(history.state?.drop);
      returnToPlace(this.isLibrary);
    });
    returnToPlace(this.isLibrary);
  }

  private open(opened: Opened): void {
    this.problem = "problem" in opened ? opened.problem : "";
    if ("problem" in opened || opened.files.length === 0) return;
    keepPlace(this.isLibrary);
    const drop = Date.now();
    history.pushState({ drop }, "");
    this.drops.set(drop, opened.files);
    this.files = opened.files;
  }

  override render() {
    const dismiss = () => {
      this.problem = "";
    };
    return html`${keyed(this.files, this.renderPage())}
      ${this.problem ? html`<p class="old" role="alert">${this.problem} <button class="link" @click=${dismiss}>Close</button></p>` : nothing}`;
  }

  private renderPage() {
    const { files, served, file, discussion } = this;
    const [replay, compare, tournament] = ["replay", "compare", "tournament"].map((key) =>
      this.opened.get(key),
    );
    const title = files?.map(({ name }) => name).join(" and ") ?? replay;
    document.title = `${title ?? (tournament === null ? "Replays" : "Standings")} · Terrarium`;
    const home = html`<slot name="home"><a href=${libraryAddress()}>All replays</a></slot>`;
    const theme = html`<button slot="tools" class="tool" @click=${switchTheme}>Theme</button>`;
    if (files?.length === 2) return html`<terrarium-compare .files=${files}>${home}</terrarium-compare>`;
    if (files)
      return html`<terrarium-replay .file=${files[0]} autoplay autofocus>${home}${theme}</terrarium-replay>`;
    if (replay && compare)
      return html`<terrarium-compare .names=${[replay, compare]} .served=${served}>${home}</terrarium-compare>`;
    if (replay) {
      return html`<terrarium-replay src=${file ? nothing : `replays/${encodePath(replay)}`} .file=${file} .discussion=${discussion}
        .askForDecision=${served ? this.askForDecision : undefined} .violations=${this.checks.marks}
        tick=${this.opened.get("tick") ?? 0} selected=${this.opened.get("select") ?? ""}
        ?autoplay=${!this.opened.has("tick")} autofocus @statechange=${this.verification.follow}
        @tickchange=${({ detail }: CustomEvent) => remember("tick", String(detail.tick))}
        @selectchange=${({ detail }: CustomEvent) => remember("select", detail.selected)}>
        ${home}<slot name="tools" slot="tools"></slot><slot name="notice" slot="notice"></slot>
        <terrarium-copy-link slot="tools" .link=${() => `?${address}`}></terrarium-copy-link>${theme}
        ${served ? this.verification.render(replay, this.isFinal) : nothing}${this.checked ? this.checks.render() : nothing}
      </terrarium-replay>`;
    }
    const pick = ({ target }: Event) =>
      this.open(chosenFiles([...((target as HTMLInputElement).files ?? [])]));
    return html`<main>
      <slot name="nav"><nav>
        <a class="brand" href="./"><img src="icon.svg" alt="" /> Terrarium</a>
        ${this.isLibrary ? nothing : home}
        <label class="tool">Open a file<input type="file" multiple @change=${pick} /></label>
        ${theme}
      </nav></slot>
      ${typeof tournament === "string" ? html`<terrarium-tournament .folder=${tournament} .you=${this.you} .served=${served}></terrarium-tournament>` : html`<terrarium-library .served=${served}></terrarium-library>`}
    </main>`;
  }
}
