import type { ReactiveControllerHost } from "lit";

const CONFIRM_MS = 2000;

/** Copies text, and remembers for a moment what was copied, so that its button can say so. */
export class Copier {
  copied = "";

  constructor(private readonly host: ReactiveControllerHost) {}

  async copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.confirm(what);
      setTimeout(() => this.confirm(""), CONFIRM_MS);
    } catch {
      // A page that comes over plain http has no clipboard.
      prompt(`Copy this ${what}`, text);
    }
  }

  private confirm(what: string): void {
    this.copied = what;
    this.host.requestUpdate();
  }
}
