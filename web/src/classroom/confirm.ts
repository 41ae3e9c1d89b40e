import { html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";
import { classStyles } from "./part";

@customElement("terrarium-confirm")
class Confirm extends LitElement {
  static override styles = classStyles();

  constructor(
    private readonly question: string,
    private readonly consequence: unknown,
    private readonly verb: string,
    private readonly answer: (yes: boolean) => void,
  ) {
    super();
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")!.showModal();
  }

  override render() {
    const close = ({ target }: Event) => {
      this.remove();
      this.answer((target as HTMLDialogElement).returnValue === "yes");
    };
    return html`<dialog role="alertdialog" aria-labelledby="question" aria-describedby="consequence" @close=${close}>
      <form method="dialog">
        <h2 id="question">${this.question}</h2>
        <div id="consequence">${this.consequence}</div>
        <div class="actions end"><button>Cancel</button><button class="primary" value="yes">${this.verb}</button></div>
      </form>
    </dialog>`;
  }
}

/** Asks before something that cannot be undone. */
export const confirmed = (question: string, consequence: unknown, verb: string) =>
  new Promise<boolean>((answer) => document.body.append(new Confirm(question, consequence, verb, answer)));
