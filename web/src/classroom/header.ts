import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import brandStyles from "../site/brand.css";
import { switchTheme } from "../site/theme-choice";
import styles from "./header.css";
import { PAGES, type PageName, pageLink } from "./pages";
import { classStyles, Part } from "./part";
import { send } from "./requests";

/** The class's name, who is logged in, and the way to each page. */
@customElement("terrarium-class-header")
export class Header extends Part {
  static override styles = classStyles(brandStyles, styles);

  @property() current = "";

  override render() {
    const { title, you, problem } = this.course;
    const tab = (page: PageName | "replays", text: string) =>
      html`<a href=${pageLink(page)} aria-current=${page === this.current ? "page" : nothing}>${text}</a>`;
    return html`<div class="top">
        <a class="brand" href="./"><img src="icon.svg" alt="" /> ${title}</a>
        <span class="actions">
          <b class="you" title="Logged in as ${you}">${you}</b>
          <button @click=${switchTheme}>Theme</button>
          <button @click=${this.logOut}>Log out</button>
        </span>
      </div>
      ${this.action.alert()}
      <nav aria-label="Class">
        ${Object.entries(PAGES).map(([page, { title }]) => tab(page as PageName, title))}
        ${tab("replays", "All replays")}
      </nav>
      ${problem ? html`<div class="banner bad" role="alert"><b>class.yaml has a mistake, so the last good one is still in use.</b><pre>${problem}</pre></div>` : nothing}`;
  }

  private async logOut(): Promise<void> {
    await this.action.run(() => send("DELETE", "session"));
    if (!this.action.problem) location.assign("./");
  }
}
