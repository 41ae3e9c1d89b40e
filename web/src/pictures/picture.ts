import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { link } from "../site/api";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import { type Choosable, choosable, inert, type MatchLink, type MatchList, type OnChoice } from "./choice";
import { compose, type Figure } from "./figure";
import { currentPalette, LIGHT, type Palette, watchTheme } from "./palette";
import styles from "./pictures.css";
import { save } from "./save";
import type { TournamentData } from "./tournament-data";

const LINKS_AT_ONCE = 200;

export type Draw = (palette: Palette, choosable: Choosable) => Figure;

export const picture = (data: TournamentData, draw: Draw) =>
  html`<terrarium-picture .data=${data} .draw=${draw}></terrarium-picture>`;

/** One picture, the buttons that save it, and the matches behind whichever part was chosen. */
@customElement("terrarium-picture")
export class Picture extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) data!: TournamentData;
  @property({ attribute: false }) draw!: Draw;
  @state() private palette = currentPalette();
  @state() private chosen?: MatchList & { heading: string };
  @state() private shown = LINKS_AT_ONCE;
  @state() private problem = "";
  private svg!: SVGSVGElement;
  private stopWatching?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatching = watchTheme(() => {
      this.palette = currentPalette();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("draw")) this.chosen = undefined;
    if (changed.has("draw") || changed.has("palette"))
      this.svg = this.image(this.palette, choosable(this.choose));
  }

  override render() {
    return html`<figure>
      <div class="image">${this.svg}</div>
      <div class="save" role="group" aria-label="Save the picture">
        ${(["svg", "png"] as const).map((format) => html`<button @click=${() => this.save(format)}>Save ${format.toUpperCase()}</button>`)}
      </div>
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      ${this.chosen ? this.renderMatches(this.chosen) : nothing}
    </figure>`;
  }

  private renderMatches({ heading, remark, links }: MatchList & { heading: string }) {
    const item = ({ match, reason, at }: MatchLink) =>
      html`<li><a href=${link({ replay: match.replay, ...at })}>${reason}</a> <span class="aside">${this.data.describe(match)}</span></li>`;
    const more = () => {
      this.shown += LINKS_AT_ONCE;
    };
    return html`<section class="chosen" aria-label="Chosen matches" aria-live="polite">
      <h3>${heading}</h3>
      <p class="aside">${remark}</p>
      <ul>${links.slice(0, this.shown).map(item)}</ul>
      ${links.length > this.shown ? html`<button class="link" @click=${more}>Show more</button>` : nothing}
    </section>`;
  }

  private image(palette: Palette, marks: Choosable): SVGSVGElement {
    return compose(this.draw(palette, marks), palette);
  }

  private readonly choose: OnChoice = async (shape, heading, list) => {
    this.svg.querySelector("[aria-current]")?.removeAttribute("aria-current");
    shape.setAttribute("aria-current", "true");
    await this.attempt("The matches could not be listed", async () => {
      this.chosen = { heading, ...(await list) };
      this.shown = LINKS_AT_ONCE;
      await this.updateComplete;
      this.renderRoot.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
    });
  };

  /** Reports are printed on white, whatever the page's theme. */
  private save(format: "svg" | "png"): Promise<void> {
    return this.attempt("The picture could not be saved", () => save(this.image(LIGHT, inert), format));
  }

  private async attempt(failure: string, work: () => Promise<void>): Promise<void> {
    this.problem = "";
    await work().catch((error) => {
      this.problem = `${failure}: ${messageOfError(error)}`;
    });
  }
}
