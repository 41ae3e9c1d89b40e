import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { settingText } from "../../ui/words";
import { classStyles, Part } from "../part";
import { postJson } from "../requests";
import { typed } from "../server-action";
import styles from "./practice.css";

/** Every game has it. */
const FIRST_RIVAL = "champion";

type Option = [value: string, text: string];

@customElement("terrarium-practice-form")
export class PracticeForm extends Part {
  static override styles = classStyles(styles);

  @state() private chosen?: string[];
  @state() private chosenSetting = 0;

  private get memoryKey(): string {
    return `terrarium-practice ${this.course.you}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const last = JSON.parse(sessionStorage.getItem(this.memoryKey) ?? "{}");
    [this.chosen, this.chosenSetting] = [last.players, last.setting ?? 0];
  }

  /** The instructor may have removed the chosen one. */
  private get setting(): number {
    return Math.min(this.chosenSetting, this.course.practice.length - 1);
  }

  private get mostPlayers(): number {
    return this.course.practice[this.setting]!.mostPlayers;
  }

  private get players(): string[] {
    return (this.chosen ?? [this.course.you, FIRST_RIVAL]).slice(0, this.mostPlayers);
  }

  override render() {
    const { players, action } = this;
    const { groups, you, practice } = this.course;
    if (!groups.some(({ name, active }) => name === you && active))
      return html`<div class="card"><h2>Play a practice match</h2><p>You need an accepted player first. <a href="./">Hand one in</a>.</p></div>`;
    const chooseSetting = ({ target }: Event) => {
      this.chosenSetting = (target as HTMLSelectElement).selectedIndex;
    };
    return html`<form class="card" tabindex="-1" @submit=${action.submit((form) => this.play(form))}>
      <h2>Play a practice match</h2>
      <label>Setting <select @change=${chooseSetting}>
        ${practice.map(({ parameters }, index) => html`<option .selected=${index === this.setting}>${settingText(Object.entries(parameters)) || "The game's defaults"}</option>`)}
      </select></label>
      <fieldset><legend>Players</legend>
        ${players.map((player, index) => this.renderPlayer(player, index))}
        ${players.length < this.mostPlayers ? html`<p><button type="button" class="link" @click=${() => this.choose([...players, FIRST_RIVAL])}>Add a player</button></p>` : nothing}
        <small>A short list repeats until the seats are full. Your player takes the first seat unless you list it.</small>
      </fieldset>
      <label>Seed <input name="seed" inputmode="numeric" autocomplete="off" placeholder="Random" /></label>
      ${action.alert()}
      <button class="primary" aria-disabled=${action.isBusy}>Play</button>
    </form>`;
  }

  private renderPlayer(player: string, index: number) {
    const { players } = this;
    const choose = ({ target }: Event) =>
      this.choose(players.with(index, (target as HTMLSelectElement).value));
    const options = (list: Option[]) =>
      repeat(
        list,
        ([value]) => value,
        ([value, text]) => html`<option value=${value} .selected=${live(value === player)}>${text}</option>`,
      );
    return html`<div class="player">
      <select aria-label="Player ${index + 1}" @change=${choose}>
        ${Object.entries(this.options()).map(([label, list]) => (list.length > 0 ? html`<optgroup label=${label}>${options(list)}</optgroup>` : nothing))}
      </select>
      ${players.length > 1 ? html`<button type="button" aria-label="Remove player ${index + 1}" title="Remove" @click=${() => this.choose(players.toSpliced(index, 1))}>×</button>` : nothing}
    </div>`;
  }

  private options(): Record<string, Option[]> {
    const { groups, you, builtIns } = this.course;
    const accepted = this.answers.handins.filter(({ state }) => state === "accepted");
    return {
      Yours: [
        [you, `${you}, active version`],
        ...accepted.map(({ version }): Option => [`${you}@${version}`, `${you} v${version}`]),
      ],
      "Other groups": groups
        .filter(({ name, active }) => active && name !== you)
        .map(({ name }) => [name, name]),
      "Built in": builtIns.map((name) => [name, name]),
    };
  }

  private choose(players: string[]): void {
    this.chosen = players;
  }

  private play(form: HTMLFormElement): Promise<unknown> {
    const { players, setting } = this;
    // Coming back from watching it, the same match can be asked for again.
    sessionStorage.setItem(this.memoryKey, JSON.stringify({ players, setting }));
    return postJson("practice", { players, setting, seed: typed(form, "seed") || undefined });
  }
}
