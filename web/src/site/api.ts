const ADDRESS_DELAY_MS = 250;
const NOT_MODIFIED = 304;
let addressTimer = 0;

/** The page's own address, as it will be once any pending change is made. */
export const address = new URLSearchParams(location.search);

/** Changes one part of the address. Browsers refuse to do that many times a second. */
export function remember(key: string, value: string): void {
  if (value) address.set(key, value);
  else address.delete(key);
  addressTimer ||= setTimeout(showAddress, ADDRESS_DELAY_MS);
}

/** Makes any pending change of the address now. */
export function showAddress(): void {
  if (addressTimer === 0) return;
  clearTimeout(addressTimer);
  addressTimer = 0;
  history.replaceState(history.state, "", `?${address}`);
}

export const link = (query: Record<string, string>) => `?${new URLSearchParams(query)}`;

export const encodePath = (path: string) => path.split("/").map(encodeURIComponent).join("/");

/** A request that failed. The status is 0 if no answer came. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** An answer with its ETag. */
export interface Tagged<T> {
  content: T;
  tag: string;
}

export const ask = async <T>(path: string): Promise<T> => (await askIfChanged<T>(path, ""))!.content;

/** Gives nothing if the answer still has this tag. */
export async function askIfChanged<T>(path: string, tag: string): Promise<Tagged<T> | undefined> {
  const response = await request(`api/${path}`, tag ? { headers: { "If-None-Match": tag } } : {});
  if (response.status === NOT_MODIFIED) return undefined;
  const text = await response.text().catch(unreachable);
  return { content: JSON.parse(text), tag: response.headers.get("ETag") ?? "" };
}

/** As `fetch`, but any failure is a `RequestError` with the server's own sentence. */
export async function request(url: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, options).catch(unreachable);
  if (response.ok || response.status === NOT_MODIFIED) return response;
  const text = await response.text().catch(unreachable);
  const isPlain = text && response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new RequestError(response.status, isPlain ? text : `The server answered ${response.status}.`);
}

function unreachable(): never {
  throw new RequestError(
    0,
    location.protocol === "file:"
      ? "A browser reads a site only from a web host. In its folder, run 'python3 -m http.server --bind 127.0.0.1', and open the address that it prints."
      : "The server cannot be reached.",
  );
}
