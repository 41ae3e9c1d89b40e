/** An entry of /api/replays. One that cannot be read has only a name and an error. */
export interface Listing {
  replay: string;
  error?: string;
  game?: string;
  seed?: number;
  parameters?: Record<string, string>;
  seats?: { name: string }[];
  scores?: (number | null)[] | null;
  faults?: number | null;
}

const ADDRESS_DELAY_MS = 250;
let addressTimer = 0;

/** The page's own address, as it will be once any pending change is made. */
export const address = new URLSearchParams(location.search);

/** Changes one part of the address. Browsers refuse to do that many times a second. */
export function remember(key: string, value: string): void {
  if (value) address.set(key, value);
  else address.delete(key);
  if (addressTimer !== 0) return;
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", `?${address}`);
  }, ADDRESS_DELAY_MS);
}

export const link = (query: Record<string, string>) => `?${new URLSearchParams(query)}`;

export const encodePath = (path: string) => path.split("/").map(encodeURIComponent).join("/");

export async function ask<T>(path: string): Promise<T> {
  const response = await fetch(`api/${path}`);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
