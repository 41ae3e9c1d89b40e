import type { Selection } from "../draw/scene";

/** What the user has chosen to look at, and the means to change it. */
export interface Viewpoint {
  selection?: Selection;
  follows: boolean;
  showsTrails: boolean;
  select(selection?: Selection): void;
  toggleFollow(): void;
  toggleTrails(): void;
}

export const nameOf = (selection?: Selection) => (selection ? `${selection.kind}:${selection.id}` : "");

/** The entity that a name such as `person:2` stands for, if the game has its kind. */
export function selectionOf(name: string, kinds: { name: string }[]): Selection | undefined {
  const [, kind, id] = /^(.+):(\d+)$/.exec(name) ?? [];
  return kinds.some((other) => other.name === kind) ? { kind: kind!, id: Number(id) } : undefined;
}
