import { html } from "lit";
import { address, link } from "../site/api";
import type { Answers, Lists } from "./answers";
import "./handins/form";
import "./handins/roster";
import "./handins/versions";
import "./practice/form";
import "./practice/list";
import { nextRound } from "./rounds/deadline";
import "./rounds/list";
import "./shares/form";
import "./shares/list";
import "./term/term";

export interface Page {
  title: string;
  lists: (keyof Lists)[];
  render(answers: Answers): unknown;
}

export const PAGES = {
  handins: {
    title: "Hand-ins",
    lists: ["handins"],
    render: (answers) =>
      answers.course.instructor
        ? html`<terrarium-roster .answers=${answers}></terrarium-roster>`
        : html`${nextRound(answers.course)}<div class="columns">
          <terrarium-handin-form .answers=${answers}></terrarium-handin-form>
          <terrarium-versions .answers=${answers} .group=${answers.course.you}></terrarium-versions>
        </div>`,
  },
  practice: {
    title: "Practice",
    lists: ["handins", "practice"],
    render: (answers) =>
      answers.course.instructor
        ? html`<terrarium-practice-list .answers=${answers}></terrarium-practice-list>`
        : html`<div class="columns">
          <terrarium-practice-form .answers=${answers}></terrarium-practice-form>
          <terrarium-practice-list .answers=${answers}></terrarium-practice-list>
        </div>`,
  },
  rounds: {
    title: "Rounds",
    lists: ["handins"],
    render: (answers) => html`<terrarium-rounds .answers=${answers}></terrarium-rounds>`,
  },
  term: {
    title: "Term",
    lists: ["corrections"],
    render: (answers) => html`<terrarium-term .answers=${answers}></terrarium-term>`,
  },
  shares: {
    title: "Shared",
    lists: ["shares"],
    render: (answers) => html`<div class="columns">
      <terrarium-share-form .answers=${answers}></terrarium-share-form>
      <terrarium-shares .answers=${answers}></terrarium-shares>
    </div>`,
  },
} satisfies Record<string, Page>;

export type PageName = keyof typeof PAGES;

/** The page that the address names. Any other address is the viewer's. */
export function addressedPage(): PageName | undefined {
  const name = address.get("page") ?? (location.search ? "" : "handins");
  return Object.hasOwn(PAGES, name) ? (name as PageName) : undefined;
}

export const pageLink = (page: PageName | "replays") => link({ page });
