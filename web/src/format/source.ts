/** Where a replay's bytes come from. */
export interface Source {
  readonly size: number;
  /** Whether reading costs nothing more. */
  readonly inMemory: boolean;
  /** Why the server could not expand a thin replay, if it said. */
  readonly notExpanded?: string;
  read(start: number, end: number): Promise<Uint8Array>;
  /** Present while the file is being recorded: fetches what has been added. */
  grow?(): Promise<void>;
}

const FIRST_FETCH_BYTES = 192 << 10;

export function memorySource(bytes: Uint8Array): Source {
  return { size: bytes.length, inMemory: true, read: async (start, end) => bytes.subarray(start, end) };
}

function liveSource(url: string, start: Uint8Array): Source {
  let known = start;
  return {
    get size() {
      return known.length;
    },
    inMemory: true,
    read: async (from, end) => known.subarray(from, end),
    async grow() {
      const response = await get(url, `bytes=${known.length - 1}-`);
      // Any other answer means that the file is just being moved into place.
      if (response.status !== 206) return;
      const added = (await body(response)).subarray(1);
      if (added.length > 0)
        known = new Uint8Array(await new Blob([known, added] as BlobPart[]).arrayBuffer());
    },
  };
}

/** Fetches ranges as they are needed, or the whole file from a host that does not serve ranges. */
export async function urlSource(url: string): Promise<Source> {
  const first = await get(url, `bytes=0-${FIRST_FETCH_BYTES - 1}`);
  const size = Number(first.headers.get("Content-Range")?.split("/")[1]);
  if (first.status !== 206 || !size) {
    return memorySource(await body(first.status === 200 ? first : await get(url)));
  }
  if (first.headers.has("Terrarium-Live")) return liveSource(url, await body(first));
  const notExpanded = decodeURIComponent(first.headers.get("Terrarium-Not-Expanded") ?? "");
  let known = await body(first);
  return {
    size,
    notExpanded,
    get inMemory() {
      return known.length === size;
    },
    async read(start, end) {
      if (end > known.length) {
        const response = await get(url, `bytes=${start}-${end - 1}`);
        if (response.status === 206 && end - start < size) return body(response);
        known = await body(response);
      }
      return known.subarray(start, end);
    },
  };
}

function get(url: string, range?: string): Promise<Response> {
  return fetch(url, range ? { headers: { Range: range } } : {}).catch(() => {
    throw new Error("The replay could not be fetched. Is its server still running?");
  });
}

async function body(response: Response): Promise<Uint8Array> {
  if (response.status === 404) throw new Error("There is no such replay. Check its name.");
  if (!response.ok) throw new Error(`The server answered ${response.status} for this replay.`);
  return new Uint8Array(await response.arrayBuffer());
}
