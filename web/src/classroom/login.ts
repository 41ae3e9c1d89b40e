import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import styles from "./login.css";
import { classStyles } from "./part";
import { send } from "./requests";
import { ServerAction, typed } from "./server-action";

/** Asks for a key. It covers the page, so that what was typed there outlasts the end of a session. */
@customElement("terrarium-login")
export class Login extends LitElement {
  static override styles = classStyles(styles);

  /** Whether a session has just ended. */
  @property({ type: Boolean }) again = false;
  private readonly action = new ServerAction(this);

  override firstUpdated(): void {
    this.open();
  }

  override render() {
    return html`<dialog aria-labelledby="title" @close=${this.open}>
      <form class="card" @submit=${this.action.submit(logIn)}>
        <img src="icon.svg" alt="" />
        <h1 id="title">Log in to your class</h1>
        <p class="aside">${this.again ? "Your session has ended. Log in again to carry on." : "Use the key that your instructor gave to your group."}</p>
        <label>Key <input name="key" type="password" autocomplete="current-password" required autofocus /></label>
        ${this.action.alert()}
        <button class="primary" aria-disabled=${this.action.isBusy}>Log in</button>
      </form>
    </dialog>`;
  }

  private open(): void {
    if (this.isConnected) this.renderRoot.querySelector("dialog")!.showModal();
  }
}

async function logIn(form: HTMLFormElement): Promise<void> {
  const key = typed(form, "key");
  // Other characters cannot be sent in a header.
  if (!/^[!-~]+$/.test(key)) throw new Error("That is not a key. Copy it again, with nothing around it.");
  await send("POST", "session", undefined, { Authorization: `Bearer ${key}` });
}
