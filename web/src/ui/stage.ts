import { css, html, LitElement, type PropertyValues } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { Camera, type Point } from "../draw/camera";
import { drawPicture, type Overlay, reachPixels, type View } from "../draw/picture";
import { type Drawing, locate, type Selection } from "../draw/scene";
import type { Trail } from "../draw/trails";
import type { Replay, SeatNote } from "../format/replay";

import { liesInScrollingPage } from "./page-scroll";

const DRAG_PIXELS = 4;
const FOLLOWING_ZOOM = 3;

/** The picture, with zoom, pan and picking. It fires `pick` with the selection, if any, and `camerachange`. */
@customElement("terrarium-stage")
export class Stage extends LitElement implements View {
  static override styles = css`
    :host { display: block; position: relative; overflow: hidden; }
    canvas { position: absolute; width: 100%; height: 100%; cursor: grab; touch-action: pan-y; }
  `;

  @property({ attribute: false }) replay!: Replay;
  @property({ attribute: false }) drawing!: Drawing;
  @property({ attribute: false }) time = 0;
  @property({ attribute: false }) selection?: Selection;
  @property({ attribute: false }) notes: SeatNote[] = [];
  @property({ attribute: false }) trails: Trail[] = [];
  @property({ attribute: false }) showsTrails = true;
  @property({ attribute: false }) follows = false;
  @property({ attribute: false }) dims = false;
  @property({ attribute: false }) overlay?: Overlay;
  @query("canvas") private canvas!: HTMLCanvasElement;

  camera!: Camera;
  private readonly resizes = new ResizeObserver(() => this.requestUpdate());
  private readonly pointers = new Map<number, Point>();
  private dragged = 0;
  private wasFollowing = false;

  /** Zooming and panning on the user's behalf, which fires `camerachange`. */
  readonly byUser = {
    zoomBy: (factor: number, pixel?: Point) => {
      this.zoomBy(factor, pixel);
      this.announceCamera();
    },
    pan: (dx: number, dy: number) => {
      this.pan(dx, dy);
      this.announceCamera();
    },
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  zoomBy(factor: number, pixel?: Point): void {
    this.camera.zoomBy(factor, pixel);
    this.requestUpdate();
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
    this.requestUpdate();
  }

  /** Looks at what another stage looks at. */
  match(other: Stage): void {
    this.camera.match(other.camera);
    this.requestUpdate();
  }

  picture(): Promise<Blob> {
    return new Promise((resolve) => this.canvas.toBlob((blob) => resolve(blob!)));
  }

  override render() {
    return html`<canvas role="img" aria-label="The game at tick ${this.replay.world.tick}"
      @wheel=${this.onWheel} @pointerdown=${this.onDown} @pointermove=${this.onMove}
      @pointerup=${this.onUp} @pointercancel=${this.onCancel} @touchmove=${this.onTouchMove}></canvas>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("drawing")) this.camera = new Camera(this.drawing.bounds);
    const { camera, canvas } = this;
    camera.width = Math.max(1, this.clientWidth);
    camera.height = Math.max(1, this.clientHeight);
    const following = this.follows && !!this.selection;
    if (following && camera.zoom === 1 && (!this.wasFollowing || changed.has("drawing")))
      camera.zoomBy(FOLLOWING_ZOOM);
    this.wasFollowing = following;
    const [width, height] = [
      Math.round(camera.width * devicePixelRatio),
      Math.round(camera.height * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d", { alpha: false })!;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    drawPicture(pen, this);
    this.overlay?.(pen, this);
  }

  private announceCamera(): void {
    this.dispatchEvent(new Event("camerachange", { bubbles: true, composed: true }));
  }

  private onWheel(event: WheelEvent): void {
    // A pinch on a touchpad comes as a wheel with Ctrl.
    if (!event.ctrlKey && !event.metaKey && liesInScrollingPage(this)) return;
    event.preventDefault();
    this.byUser.zoomBy(Math.exp(-event.deltaY / 400), { x: event.offsetX, y: event.offsetY });
  }

  private onTouchMove(event: TouchEvent): void {
    if (event.cancelable && (event.touches.length > 1 || !liesInScrollingPage(this))) event.preventDefault();
  }

  private onCancel(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
  }

  private onDown(event: PointerEvent): void {
    this.canvas.setPointerCapture(event.pointerId);
    this.dragged = this.pointers.size > 0 ? DRAG_PIXELS : 0;
    this.pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
  }

  private onMove({ pointerId, offsetX: x, offsetY: y }: PointerEvent): void {
    const last = this.pointers.get(pointerId);
    if (!last) return;
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    this.pointers.set(pointerId, { x, y });
    this.dragged += Math.hypot(x - last.x, y - last.y);
    if (other) {
      this.byUser.zoomBy(
        Math.hypot(x - other.x, y - other.y) / Math.max(1, Math.hypot(last.x - other.x, last.y - other.y)),
        other,
      );
    } else {
      this.byUser.pan(x - last.x, y - last.y);
    }
  }

  private onUp(event: PointerEvent): void {
    if (this.pointers.delete(event.pointerId) && this.dragged < DRAG_PIXELS) {
      this.dispatchEvent(new CustomEvent("pick", { detail: this.entityAt(event.offsetX, event.offsetY) }));
    }
  }

  private entityAt(pixelX: number, pixelY: number): Selection | undefined {
    for (const kind of this.drawing.selectable) {
      const table = this.replay.world.table(kind);
      let nearest: Selection | undefined;
      let best = Number.POSITIVE_INFINITY;
      for (const id of table.ids()) {
        const { x, y } = locate(table, id, this.drawing);
        const distance = Math.hypot(this.camera.x(x) - pixelX, this.camera.y(y) - pixelY);
        if (distance < best && distance <= reachPixels(this, { kind, id }))
          [nearest, best] = [{ kind, id }, distance];
      }
      if (nearest) return nearest;
    }
    return undefined;
  }
}
