import type { LitElement, ReactiveController } from "lit";

/** When an update removes the control that has the focus, this gives the focus to the panel that held it. */
export class FocusKeeper implements ReactiveController {
  private focused?: Element | null;
  private panel?: HTMLElement | null;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.focused = this.host.shadowRoot?.activeElement;
    this.panel = this.focused?.parentElement?.closest("[tabindex]");
  }

  hostUpdated(): void {
    if (this.focused && !this.host.shadowRoot?.activeElement) this.panel?.focus({ preventScroll: true });
  }
}
