import { create } from "@bufbuild/protobuf";
import { MAX_REMARKS } from "../format/header-check";
import { withHeader } from "../format/header-rewrite";
import type { Replay } from "../format/replay";
import { type Remark, RemarkSchema } from "../generated/replay_pb";
import type { Mark } from "../ui/timeline";
import type { Discussion, PlainRemark, PostedRemark } from "./discussion";
import { type Draft, discard, drafts, keep, matchOf } from "./drafts";

/** A replay's remarks, with the changes that the browser keeps until they are saved or discarded. */
export class Remarks {
  /** In order of tick. */
  all: Remark[];
  /** Whether there are changes that no saved copy holds. */
  unsaved = false;
  /** Unsaved remarks on other matches that had this one's name. */
  strays: Draft[] = [];
  discussion?: Discussion;
  private posted = new Map<Remark, PostedRemark>();
  private name = "";
  /** Those of the file, or of the copy that was last saved. */
  private saved: Remark[];

  constructor(
    private readonly replay: Replay,
    private readonly onChange: () => void,
  ) {
    this.all = this.saved = inOrder(replay.header.remarks);
  }

  /** Takes up what was left unsaved before. */
  restore(name: string): void {
    this.name = name;
    if (drafts().length > 0) this.refresh();
  }

  /** Why no remark can be added; empty if one can. */
  get refusal(): string {
    if (this.replay.file.isLive) return "Remarks can be added once the match is over.";
    if (this.replay.file.damage)
      return "The file is damaged. 'terrarium repair' makes a copy that takes remarks.";
    return this.all.length < MAX_REMARKS ? "" : `A replay holds at most ${MAX_REMARKS} remarks.`;
  }

  marks(): Mark[] {
    return this.all.map(({ tick, text, by }) => ({
      tick,
      text: by ? `${by}: ${text}` : text,
      colour: "var(--accent)",
      shape: "remark",
    }));
  }

  follow(discussion: Discussion): void {
    const isKnown = this.discussion && idsIn(this.discussion) === idsIn(discussion);
    this.discussion = discussion;
    if (isKnown) return;
    [this.unsaved, this.strays] = [false, []];
    this.posted = new Map(discussion.remarks.map((remark) => [create(RemarkSchema, remark), remark]));
    this.all = inOrder([...this.posted.keys()]);
    this.onChange();
  }

  async add(remark: PlainRemark): Promise<void> {
    if (this.discussion) await this.discussion.post(remark);
    else this.change(({ added }) => added.push(remark));
  }

  canRemove(remark: Remark): boolean {
    return this.posted.get(remark)?.removable ?? true;
  }

  async remove(remark: Remark): Promise<void> {
    const posted = this.posted.get(remark);
    if (posted) await this.discussion?.takeBack(posted);
    else
      this.change(({ added, removed }) => {
        const place = added.findIndex((other) => isSame(other, remark));
        if (place >= 0) added.splice(place, 1);
        else removed.push(remark);
      });
  }

  /** Hands over the file with the remarks as they are now. */
  async save(take: (copy: Blob) => void): Promise<void> {
    const { source, header } = this.replay.file;
    const bytes = await source.read(0, source.size);
    this.refresh();
    take(withHeader(bytes, { ...header, remarks: this.all }));
    this.saved = this.all;
    this.discard();
  }

  discard(match = matchOf(this.replay.file)): void {
    discard(match);
    this.refresh();
  }

  /** Moves another match's remarks to this one. */
  adopt(stray: Draft): void {
    const { lastTick } = this.replay;
    this.change(({ added }) =>
      added.push(...stray.added.map((remark) => ({ ...remark, tick: Math.min(remark.tick, lastTick) }))),
    );
    this.discard(stray.match);
  }

  private get draft(): Draft {
    const match = matchOf(this.replay.file);
    return {
      added: [],
      removed: [],
      ...drafts().find((draft) => draft.match === match),
      match,
      name: this.name,
    };
  }

  private change(edit: (draft: Draft) => void): void {
    const { draft } = this;
    edit(draft);
    keep(draft);
    this.refresh();
  }

  private refresh(): void {
    const { match, added, removed } = this.draft;
    const kept = this.saved.filter((remark) => !removed.some((other) => isSame(other, remark)));
    this.all = inOrder([...kept, ...added.map((remark) => create(RemarkSchema, remark))]);
    this.unsaved = added.length + removed.length > 0;
    this.strays = drafts().filter(
      (other) => other.name === this.name && other.match !== match && other.added.length > 0,
    );
    this.onChange();
  }
}

const isSame = (a: PlainRemark, b: PlainRemark) =>
  a.tick === b.tick && a.text === b.text && a.by === b.by && a.entity === b.entity;

const idsIn = ({ remarks }: Discussion) => remarks.map(({ id }) => id).join();

const inOrder = (remarks: Remark[]) => remarks.toSorted((a, b) => a.tick - b.tick);
