import { zipSync } from "fflate";
import type { Chosen } from "../file-drop";
import { bytesOf } from "../requests";
import { sizeText } from "../words";

const LITTER =
  /(^|\/)(\.|(__MACOSX|__pycache__|node_modules|venv)\/|(Thumbs\.db|desktop\.ini|terrarium(-sources|-javadoc)?\.jar)$)|(\.class|\.pyc|\.replay\.zst|~)$/;
/** Below `src` these are names of packages. */
const BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(target|build|out)\//;
/** What is this much over the limit will not fit once it is zipped, and would stall the page. */
const BEST_COMPRESSION = 10;

/** What will be sent as a hand-in: one file as it is, or a zip of several. */
export class Upload {
  readonly name: string;
  readonly files: Chosen[];
  readonly leftOut: number;
  private readonly isZipped: boolean;

  constructor(chosen: Chosen[]) {
    const [top, below] = chosen[0]?.path.split("/") ?? [];
    const folder = below && chosen.every(({ path }) => path.startsWith(`${top}/`)) ? top! : "";
    this.isZipped = chosen.length !== 1 || !!folder;
    this.name = this.isZipped ? `${folder || "player"}.zip` : top!;
    this.files = chosen
      .map(({ path, file }) => ({ path: folder ? path.slice(folder.length + 1) : path, file }))
      .filter(({ path }) => !this.isZipped || !(LITTER.test(path) || BUILD_OUTPUT.test(path)))
      .sort((a, b) => a.path.localeCompare(b.path));
    this.leftOut = chosen.length - this.files.length;
    if (this.files.length === 0)
      throw new Error("There is nothing in that but hidden files and build output.");
  }

  get bytes(): number {
    return this.files.reduce((total, { file }) => total + file.size, 0);
  }

  async content(mostBytes: number): Promise<Uint8Array<ArrayBuffer>> {
    if (this.bytes > mostBytes * BEST_COMPRESSION) throw this.tooLarge(this.bytes, mostBytes);
    const read = await Promise.all(
      this.files.map(async ({ path, file }) => [path, await bytesOf(file)] as const),
    );
    const content = this.isZipped ? zipSync(Object.fromEntries(read)) : read[0]![1];
    if (content.length > mostBytes) throw this.tooLarge(content.length, mostBytes);
    return content;
  }

  private tooLarge(bytes: number, mostBytes: number): Error {
    const largest = this.files.reduce((a, b) => (b.file.size > a.file.size ? b : a));
    const hint = this.isZipped ? ` Its largest file is ${largest.path}.` : "";
    return new Error(
      `${this.name} is ${sizeText(bytes)}, and a hand-in may be ${sizeText(mostBytes)}.${hint}`,
    );
  }
}
