/** Where a replay's bytes come from. They are all of one file: a read throws `FileReplaced` rather than mix two. */
export interface Source {
  readonly size: number;
  /** Whether reading costs nothing more. */
  readonly inMemory: boolean;
  /** The file's ETag, if its host gave one. */
  readonly version?: string;
  /** Why the server could not expand a thin replay, if it said. */
  readonly notExpanded?: string;
  /** Whether the file was still being recorded when it was last fetched. */
  readonly isGrowing?: boolean;
  read(start: number, end: number): Promise<Uint8Array>;
  /** Fetches what has been added to a growing file. */
  grow?(): Promise<void>;
  /** Asks the host, and throws `FileReplaced` if it now has another file under the name. */
  confirm?(): Promise<void>;
}

/** A request failed, and may well succeed later. */
export class Unreachable extends Error {}

export class FileReplaced extends Error {
  constructor() {
    super("This file has been replaced since it was opened.");
  }
}

export function memorySource(bytes: Uint8Array): Source {
  return { size: bytes.length, inMemory: true, read: async (start, end) => bytes.subarray(start, end) };
}

export const FIRST_FETCH_BYTES = 192 << 10;
/** How much of a growing file is fetched twice, to see that it is still the same file. */
const OVERLAP_BYTES = 64;
const LIVE = "Terrarium-Live";
const PAST_THE_END = 416;

/** Fetches ranges as they are needed, or the whole file from a host that does not serve ranges. */
export async function urlSource(url: string): Promise<Source> {
  const first = await get(url, `0-${FIRST_FETCH_BYTES - 1}`);
  if (first.headers.has(LIVE)) return liveSource(url, first);
  if (first.status === 206 && sizeOf(first)) return rangeSource(url, first);
  const whole = first.status === 200 ? first : await get(url);
  return {
    ...memorySource(await body(whole)),
    version: tagOf(whole),
    async confirm() {
      if (/^https?:/.test(whole.url))
        requireSame(whole, await fetch(url, { method: "HEAD", cache: "no-store" }).catch(unreachable));
    },
  };
}

async function rangeSource(url: string, first: Response): Promise<Source> {
  const size = Number(sizeOf(first));
  let known = await body(first);
  return {
    size,
    version: tagOf(first),
    notExpanded: decodeURIComponent(first.headers.get("Terrarium-Not-Expanded") ?? ""),
    get inMemory() {
      return known.length === size;
    },
    async read(start, end) {
      if (end > known.length) {
        const response = await get(url, `${start}-${end - 1}`);
        requireSame(first, response);
        const bytes = await body(response);
        if (response.status === 206 && end - start < size) return bytes;
        if (bytes.length !== size || !startsWith(bytes, known)) throw new FileReplaced();
        known = bytes;
      }
      return known.subarray(start, end);
    },
    confirm: async () => requireSame(first, await get(url, "0-0")),
  };
}

async function liveSource(url: string, first: Response): Promise<Source> {
  let latest = first;
  let known = first.status === PAST_THE_END ? new Uint8Array() : await body(first);

  async function grow(): Promise<void> {
    const start = Math.max(0, known.length - OVERLAP_BYTES);
    let response = await get(url, `${start}-`);
    // For a moment the file is in neither place, as it is given its final name.
    if (response.status === 404) response = await get(url, `${start}-`);
    const bytes = response.status === PAST_THE_END ? new Uint8Array() : await body(response);
    const from = response.status === 200 ? 0 : start;
    if (!startsWith(bytes, known.subarray(from))) throw new FileReplaced();
    if (from + bytes.length > known.length) {
      const longer = new Uint8Array(from + bytes.length);
      longer.set(known);
      longer.set(bytes, from);
      known = longer;
    }
    latest = response;
  }

  return {
    get size() {
      return known.length;
    },
    get version() {
      return tagOf(latest);
    },
    get isGrowing() {
      return latest.headers.has(LIVE);
    },
    inMemory: true,
    read: async (from, end) => known.subarray(from, end),
    grow,
  };
}

const tagOf = (response: Response) => response.headers.get("ETag") ?? "";

const sizeOf = ({ status, headers }: Response) =>
  status === 206 ? headers.get("Content-Range")?.split("/")[1] : headers.get("Content-Length");

/** Hosts differ in what they tell of a file, so whatever both answers tell is compared. */
function requireSame(first: Response, later: Response): void {
  if (later.status === PAST_THE_END) throw new FileReplaced();
  if (!later.ok) return;
  const traits = (response: Response) => [
    tagOf(response).replace("W/", "") || response.headers.get("Last-Modified"),
    sizeOf(response),
  ];
  const [before, now] = [traits(first), traits(later)];
  if (before.some((trait, i) => trait && now[i] && trait !== now[i])) throw new FileReplaced();
}

const startsWith = (bytes: Uint8Array, start: Uint8Array) => start.every((byte, i) => byte === bytes[i]);

/** Never from the browser's cache, which would go on giving a file that has been replaced. */
function get(url: string, range?: string): Promise<Response> {
  const headers: HeadersInit = range ? { Range: `bytes=${range}` } : {};
  return fetch(url, { headers, cache: "no-store" }).catch(unreachable);
}

async function body(response: Response): Promise<Uint8Array> {
  if (response.status === 404) throw new Unreachable("There is no such replay. Check its name.");
  if (!response.ok) throw new Unreachable(`The server answered ${response.status} for this replay.`);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

function unreachable(): never {
  throw new Unreachable("The replay could not be fetched. Is its server still running?");
}
