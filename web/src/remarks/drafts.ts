import { toBinary } from "@bufbuild/protobuf";
import CRC32 from "crc-32";
import type { ReplayFile } from "../format/file";
import { HeaderSchema, SummarySchema } from "../generated/replay_pb";
import { store, stored } from "../site/storage";
import type { PlainRemark } from "./discussion";

const KEY = "unsaved-remarks";

/** Changes to a match's remarks that no saved copy holds. */
export interface Draft {
  /** From `matchOf`. */
  match: string;
  /** The name under which it was open. */
  name: string;
  added: PlainRemark[];
  removed: PlainRemark[];
}

/** What the browser would not store, which then lasts as long as the page. */
let unstored: Draft[] | undefined;

/** They are read afresh each time, since another tab may have changed them. */
export const drafts = (): Draft[] => unstored ?? JSON.parse(stored("localStorage", KEY) || "[]");

/** Puts a draft in place of any for the same match. An empty one is dropped. */
export function keep(draft: Draft): void {
  const all = [...drafts().filter(({ match }) => match !== draft.match), draft].filter(
    ({ added, removed }) => added.length + removed.length > 0,
  );
  unstored = store("localStorage", KEY, JSON.stringify(all)) ? undefined : all;
}

export const discard = (match: string) => keep({ match, name: "", added: [], removed: [] });

/** Tells a match from others, whatever its file's name and remarks. */
export function matchOf({ header, summary }: ReplayFile): string {
  return [toBinary(HeaderSchema, { ...header, remarks: [] }), summary ? toBinary(SummarySchema, summary) : []]
    .map((bytes) => CRC32.buf(bytes))
    .join(" ");
}
