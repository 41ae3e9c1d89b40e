import type { Remark } from "../generated/replay_pb";

export type PlainRemark = Omit<Remark, "$typeName">;

export interface PostedRemark extends PlainRemark {
  id: string;
  /** Whether the reader may take it back. */
  removable: boolean;
}

/** Remarks that a server keeps for several people. They take the place of those in the file. */
export interface Discussion {
  remarks: PostedRemark[];
  /** Who reads a posted remark, as a sentence. */
  audience: string;
  /** The server signs it. A failure's message is shown. */
  post(remark: Omit<PlainRemark, "by">): Promise<void>;
  takeBack(remark: PostedRemark): Promise<void>;
}
