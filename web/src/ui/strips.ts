import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Drawing } from "../draw/scene";
import type { Pace } from "../format/pace";
import { BackgroundRead } from "./background-read";
import type { Session } from "./session";
import styles from "./strips.css";
import { themed } from "./theme";

/** A stretch of ticks, both ends included, in which an entity did one thing. */
interface Activity {
  doing: string;
  first: number;
  last: number;
}

/** For each entity a strip of what it did when. It is blank where ticks are missing. */
@customElement("terrarium-strips")
export class Strips extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @property({ attribute: false }) strips!: NonNullable<Drawing["strips"]>;
  @state() private asked = false;
  private readonly activities = new BackgroundRead<Activity[][]>(this);

  override willUpdate(): void {
    this.asked ||= this.session.isQuickToRead;
    if (this.asked) this.activities.keepUp(this.session, [this.strips], (pace) => this.read(pace));
  }

  override render() {
    const { replay, playhead } = this.session;
    const { value } = this.activities;
    const last = Math.max(1, replay.lastTick);
    const colours = new Map(Object.values(this.strips.legend));
    const go = ({ clientX }: MouseEvent) =>
      playhead.goTo(Math.round((last * (clientX - this.getBoundingClientRect().left)) / this.clientWidth));
    return html`<h2>Time spent</h2>
      ${
        this.asked
          ? nothing
          : html`<button class="link" @click=${() => {
              this.asked = true;
            }}>Read the whole replay to show it</button>`
      }
      ${this.asked && !value ? html`<p class="aside">Reading…</p>` : nothing}
      <div ?hidden=${!value}>
        <div class="strips" @click=${go}>
          ${guard([value, last], () => value?.map((activities, id) => this.renderStrip(activities, id, last)))}
          <span class="now" .style=${`left: ${(100 * replay.world.tick) / last}%`}></span>
        </div>
        <p class="legend aside">${[...colours].map(([label, colour]) => html`<span .style=${`--key: ${colour}`}>${label}</span>`)}</p>
      </div>`;
  }

  private renderStrip(activities: Activity[], id: number, lastTick: number) {
    const { legend, kind } = this.strips;
    const ticksOf = (some: Activity[]) => some.reduce((sum, { first, last }) => sum + last - first + 1, 0);
    const shares = [...new Map(Object.values(legend)).keys()].map(
      (label) =>
        `${Math.round((100 * ticksOf(activities.filter(({ doing }) => legend[doing]?.[0] === label))) / ticksOf(activities))}% ${label}`,
    );
    const summary = `${kind} ${id}: ${shares.join(", ")}`;
    const upTo = (tick: number, colour = "transparent") => `${colour} 0 ${(100 * tick) / lastTick}%`;
    const stops = activities.flatMap(({ doing, first, last }, i) => [
      ...((activities[i - 1]?.last ?? 0) < first - 1 ? [upTo(first - 1)] : []),
      upTo(last, legend[doing]?.[1]),
    ]);
    return html`<div class="strip" role="img" aria-label=${summary} title=${summary} .style=${`background: linear-gradient(90deg, ${stops}, ${upTo(lastTick)})`}><b>${id}</b></div>`;
  }

  private async read(pace: Pace): Promise<Activity[][]> {
    const { kind, field } = this.strips;
    const scout = this.session.replay.scout();
    const table = scout.world.table(kind);
    const activities: Activity[][] = [];
    while (scout.world.tick < scout.lastTick) {
      await scout.seek(Math.max(1, scout.world.tick + 1)).then(pace);
      const { tick } = scout.world;
      for (const id of table.ids()) {
        const doing = String(table.value(field, id));
        activities[id] ??= [];
        const latest = activities[id].at(-1);
        if (latest?.doing === doing && latest.last === tick - 1) latest.last = tick;
        else activities[id].push({ doing, first: tick, last: tick });
      }
    }
    return activities;
  }
}
