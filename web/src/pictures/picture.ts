import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { link } from "../site/api";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import { type Choosable, choosable, inert, type MatchLink, type MatchList, type Part } from "./choice";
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
  private parts: Part[] = [];
  private current?: Part;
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
    if (!changed.has("draw") && !changed.has("palette")) return;
    const focused = this.parts.find(({ shape }) => shape === this.shadowRoot?.activeElement);
    this.parts = [];
    this.svg = this.image(this.palette, choosable(this.parts, this.choose));
    const again = (old?: Part) => this.parts.find(({ key }) => key === old?.key);
    this.list(
      this.hasUpdated
        ? again(this.current)
        : this.parts.find((part) => this.nameOf(part) === history.state?.chosenPart),
    );
    if (focused) this.updateComplete.then(() => again(focused)?.shape.focus({ preventScroll: true }));
  }

  override render() {
    return html`<figure>
      <div class="image">${this.svg}</div>
      <div class="save" role="group" aria-label="Save the picture">
        <span class="aside more">Swipe sideways for the rest</span>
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

  /** Tells a part from those of the page's other pictures. */
  private nameOf({ key }: Part): string {
    return `${this.svg.getAttribute("aria-label")} ${key}`;
  }

  private readonly choose = async (part: Part): Promise<void> => {
    // Back from one of its matches returns to the list.
    history.replaceState({ ...history.state, chosenPart: this.nameOf(part) }, "");
    this.shown = LINKS_AT_ONCE;
    await this.list(part);
    await this.updateComplete;
    this.renderRoot.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
  };

  private async list(part?: Part): Promise<void> {
    this.current?.shape.removeAttribute("aria-current");
    if (!part || part.key !== this.current?.key) this.chosen = undefined;
    this.current = part;
    if (!part) return;
    part.shape.setAttribute("aria-current", "true");
    await this.attempt("The matches could not be listed", async () => {
      const list = await part.matches();
      if (part === this.current) this.chosen = { heading: part.heading(), ...list };
    });
  }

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
