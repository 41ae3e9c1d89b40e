/** The script class.js, which a class server's front page loads after the viewer. */
import { html, LitElement, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { restoreTheme } from "../site/theme-choice";
import type { Answers } from "./answers";
import "./header";
import "./login";
import { ClassPoller } from "./class-poller";
import { addressedPage, PAGES } from "./pages";
import { classStyles } from "./part";
import { readAnswers } from "./requests";
import { viewerLists } from "./viewer";

const PENDING = new Set(["checking", "queued", "playing", "freezing", "running"]);

/** A class's whole site: the log-in, its own pages, and the viewer. */
@customElement("terrarium-class")
export class ClassElement extends LitElement {
  static override styles = classStyles();

  private readonly page = addressedPage();
  private readonly poller = new ClassPoller(
    this,
    () => readAnswers(this.page ? PAGES[this.page].lists : viewerLists()),
    ({ course, handins, practice, shares }) =>
      [...(this.page === "rounds" ? course.rounds : []), ...handins, ...practice, ...shares].some(
        ({ state }) => PENDING.has(state),
      ),
  );

  constructor() {
    super();
    restoreTheme();
    this.addEventListener("refresh", this.poller.refresh);
    // Back must not bring a page out of memory after its reader has logged out.
    addEventListener("pageshow", ({ persisted }) => persisted && this.poller.refresh());
  }

  override render() {
    const { content: answers, problem, needsKey, refresh } = this.poller;
    return html`${answers ? keyed(answers.course.you, this.renderPage(answers)) : nothing}
      ${needsKey ? html`<terrarium-login .again=${!!answers}></terrarium-login>` : nothing}
      ${problem ? html`<p class="old" role="alert">${problem} ${answers ? "This page may be out of date." : ""} <button class="link" @click=${refresh}>Try again</button></p>` : nothing}`;
  }

  private renderPage(answers: Answers) {
    if (!this.page) return html`<terrarium-class-viewer .answers=${answers}></terrarium-class-viewer>`;
    const { title, render } = PAGES[this.page];
    document.title = `${title} · ${answers.course.title}`;
    return html`<main>
      <terrarium-class-header .answers=${answers} current=${this.page}></terrarium-class-header>
      <h1 class="unseen">${title}</h1>
      ${render(answers)}
    </main>`;
  }
}
