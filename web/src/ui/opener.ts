import type { LitElement, ReactiveController } from "lit";
import { memorySource, urlSource } from "../format/source";
import { Session } from "./session";
import { messageOfError } from "./words";

const NO_SOURCE = "Give this element the address of a replay, in its src attribute.";

type Host = LitElement & { autoplay: boolean };

/** Opens the replay that an element names, again whenever that changes, and fires the element's `load` or `error`. */
export class Opener implements ReactiveController {
  session?: Session;
  /** Why there is nothing to show. */
  problem?: unknown;
  address = "";
  /** If there is one, it is played in place of the address. */
  blob?: Blob;
  /** What was asked for before the replay was there. A direction of 0 is a pause. */
  wanted: { tick?: number; direction?: 1 | 0 | -1 } = {};
  private isStale = true;
  private opening?: Promise<void>;
  private openings = 0;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  /** The session, if it has ticks to show and is not about to be replaced. */
  get ready(): Session | undefined {
    return !this.isStale && this.session?.drawing ? this.session : undefined;
  }

  get startTick(): number {
    return this.wanted.tick ?? (Math.round(Number(this.host.getAttribute("tick"))) || 0);
  }

  /** The replay's name as it stands in an address, without its ending. */
  get name(): string {
    const address = this.blob instanceof File ? encodeURIComponent(this.blob.name) : this.address;
    return address.startsWith("data:") ? "" : (/([^/]+)\.replay\.zst/.exec(address)?.[1] ?? "");
  }

  setAddress(address: string): void {
    if (this.blob ? address !== "" : address !== this.address) this.reopen();
    this.address = address;
    if (address) this.blob = undefined;
  }

  setBlob(blob?: Blob): void {
    if (blob !== this.blob) this.reopen();
    this.blob = blob;
  }

  reopen(): void {
    this.isStale = true;
    this.host.requestUpdate();
  }

  /** Waits until the replay is open or has failed to. */
  async settled(): Promise<void> {
    await this.host.updateComplete;
    await this.opening;
  }

  hostConnected(): void {
    this.session?.start();
  }

  hostDisconnected(): void {
    this.session?.close();
  }

  hostUpdate(): void {
    if (this.isStale) this.opening = this.open();
  }

  private async open(): Promise<void> {
    const opening = ++this.openings;
    const isCurrent = () => opening === this.openings && !this.isStale;
    const { host, blob, address } = this;
    this.isStale = false;
    this.session?.close();
    this.session = undefined;
    this.problem = address || blob ? undefined : NO_SOURCE;
    if (this.problem) return;
    const fail = (error: unknown) => {
      if (!isCurrent()) return;
      this.session?.close();
      this.problem = error;
      host.requestUpdate();
      host.dispatchEvent(new CustomEvent("error", { detail: { message: messageOfError(error) } }));
    };
    try {
      const source = blob ? memorySource(new Uint8Array(await blob.arrayBuffer())) : await urlSource(address);
      const session = await Session.open(source, this.startTick, () => host.requestUpdate(), fail);
      let reached: number | undefined;
      while (session.drawing && reached !== this.startTick) {
        reached = this.startTick;
        await session.playhead.goTo(reached);
      }
      if (isCurrent()) await this.show(session);
    } catch (error) {
      fail(error);
    }
  }

  private async show(session: Session): Promise<void> {
    const { host } = this;
    const direction = this.wanted.direction ?? (host.autoplay ? 1 : 0);
    [this.session, this.wanted] = [session, {}];
    session.remarks.restore(this.name);
    if (host.isConnected) {
      session.start();
      if (direction) this.ready?.playhead.play(direction);
    }
    host.requestUpdate();
    await host.updateComplete;
    host.dispatchEvent(new Event("load"));
    if (host.autofocus) host.focus();
  }
}
