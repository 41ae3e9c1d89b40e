import type { Remark } from "../generated/replay_pb";

export type PlainRemark = Omit<Remark, "$typeName">;

/** Remarks that a server keeps for several people. They take the place of those in the file. */
export interface Discussion {
  /** Remarks are only ever added. */
  remarks: Partial<PlainRemark>[];
  /** Who reads a posted remark, as a sentence. */
  audience: string;
  /** The server signs it. A failure's message is shown. */
  post(remark: Omit<PlainRemark, "by">): Promise<void>;
}
