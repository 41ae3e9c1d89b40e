import type { Drawing, Selection } from "../draw/scene";
import type { World } from "../format/world";

/** What the user has chosen to look at, and the means to change it. */
export interface Viewpoint {
  selection?: Selection;
  follows: boolean;
  showsTrails: boolean;
  /** Whether what the selection's seat saw is shown. */
  showsView: boolean;
  showView(isShown: boolean): void;
  select(selection?: Selection): void;
  toggleFollow(): void;
  toggleTrails(): void;
}

export const nameOf = (selection?: Selection) => (selection ? `${selection.kind}:${selection.id}` : "");

/** The next entity of the selection's kind that any of these worlds has, or after the last the first. */
export function nextSelection(
  worlds: World[],
  drawing?: Drawing,
  selection?: Selection,
): Selection | undefined {
  const kind = selection?.kind ?? drawing?.selectable[0];
  const ids = worlds
    .flatMap(({ tables }) => tables.find((table) => table.kind.name === kind)?.ids() ?? [])
    .sort((a, b) => a - b);
  const id = ids.find((other) => other > (selection?.id ?? -1)) ?? ids[0];
  return kind && id !== undefined ? { kind, id } : selection;
}

/** The entity that a name such as `person:2` stands for, if the game has its kind. */
export function selectionOf(name: string, kinds: { name: string }[]): Selection | undefined {
  const [, kind, id] = /^(.+):(\d+)$/.exec(name) ?? [];
  return kinds.some((other) => other.name === kind) ? { kind: kind!, id: Number(id) } : undefined;
}
