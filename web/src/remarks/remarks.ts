import { create } from "@bufbuild/protobuf";
import { MAX_REMARKS } from "../format/header-check";
import { withHeader } from "../format/header-rewrite";
import type { Replay } from "../format/replay";
import { type Remark, RemarkSchema } from "../generated/replay_pb";
import type { Mark } from "../ui/timeline";
import type { Discussion, PlainRemark, PostedRemark } from "./discussion";

/** A replay's remarks, with the changes made since it was opened. */
export class Remarks {
  /** In order of tick. */
  all: Remark[];
  /** Whether there are changes that no saved copy holds. */
  unsaved = false;
  discussion?: Discussion;
  private posted = new Map<Remark, PostedRemark>();

  constructor(
    private readonly replay: Replay,
    private readonly onChange: () => void,
  ) {
    this.all = inOrder(replay.header.remarks);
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
    this.posted = new Map(discussion.remarks.map((remark) => [create(RemarkSchema, remark), remark]));
    this.all = inOrder([...this.posted.keys()]);
    this.onChange();
  }

  async add(remark: PlainRemark): Promise<void> {
    if (this.discussion) await this.discussion.post(remark);
    else this.change([...this.all, create(RemarkSchema, remark)]);
  }

  canRemove(remark: Remark): boolean {
    return this.posted.get(remark)?.removable ?? true;
  }

  async remove(remark: Remark): Promise<void> {
    const posted = this.posted.get(remark);
    if (posted) await this.discussion?.takeBack(posted);
    else this.change(this.all.filter((other) => other !== remark));
  }

  /** The file with the remarks as they are now. */
  async copy(): Promise<Blob> {
    const { source, header } = this.replay.file;
    return withHeader(await source.read(0, source.size), { ...header, remarks: this.all });
  }

  private change(remarks: Remark[]): void {
    this.all = inOrder(remarks);
    this.unsaved = true;
    this.onChange();
  }
}

const idsIn = ({ remarks }: Discussion) => remarks.map(({ id }) => id).join();

const inOrder = (remarks: Remark[]) => remarks.toSorted((a, b) => a.tick - b.tick);
