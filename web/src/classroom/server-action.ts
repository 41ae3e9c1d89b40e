import { html, type LitElement, nothing } from "lit";
import { messageOfError } from "../ui/words";

/** What an element asks the server to do, one thing at a time. Afterwards it fires `refresh`. */
export class ServerAction {
  isBusy = false;
  problem = "";

  constructor(private readonly host: LitElement) {}

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    const warnOfLeaving = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warnOfLeaving);
    this.show(true, "");
    await work().then(
      () => this.show(false, ""),
      (error) => this.show(false, messageOfError(error)),
    );
    removeEventListener("beforeunload", warnOfLeaving);
    this.host.dispatchEvent(new Event("refresh", { bubbles: true, composed: true }));
  }

  /** A listener for a form's `submit`. */
  submit(work: (form: HTMLFormElement) => Promise<unknown>) {
    return (event: SubmitEvent) => {
      event.preventDefault();
      this.run(() => work(event.target as HTMLFormElement));
    };
  }

  /** Why the last thing failed, if it did. */
  alert() {
    return this.problem ? html`<p class="problem reason" role="alert">${this.problem}</p>` : nothing;
  }

  private show(isBusy: boolean, problem: string): void {
    [this.isBusy, this.problem] = [isBusy, problem];
    this.host.requestUpdate();
  }
}

export const typed = (form: HTMLFormElement, name: string) =>
  String(new FormData(form).get(name) ?? "").trim();
