import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import shared from "../site/site.css";
import { FocusKeeper } from "../ui/focus-keeper";
import { themed } from "../ui/theme";
import type { Answers, Course } from "./answers";
import controls from "./controls.css";
import layout from "./layout.css";
import { ServerAction } from "./server-action";

export const classStyles = (...own: string[]) => themed(shared, layout, controls, ...own);

/** A part of a class page, which shows the server's latest answers and may ask for a change. */
export class Part extends LitElement {
  static override styles = classStyles();

  @property({ attribute: false }) answers!: Answers;
  protected readonly action = new ServerAction(this);

  constructor() {
    super();
    new FocusKeeper(this);
  }

  protected get course(): Course {
    return this.answers.course;
  }
}
