import { html } from "lit";
import { counted } from "../ui/words";

const MINUTE_MS = 60_000;
const DATE = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
} as const;
const localTime = new Intl.DateTimeFormat(undefined, DATE);
const zonedTime = new Intl.DateTimeFormat(undefined, { ...DATE, timeZoneName: "short" });

/** A time on the reader's clock. */
export const time = (at: string) =>
  html`<time datetime=${at} title=${new Date(at).toLocaleString()}>${localTime.format(new Date(at))}</time>`;

export const timeWithZone = (at: string) =>
  html`<time datetime=${at}>${zonedTime.format(new Date(at))}</time>`;

export const isAfter = (at: string, other: string) => Date.parse(at) > Date.parse(other);

/** The time between two others, rounded down so that it never promises too much. */
export function timeBetween(start: string, end: string): string {
  const minutes = Math.floor((Date.parse(end) - Date.parse(start)) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const two = (large: string, small: number, unit: string) =>
    small ? `${large} ${counted(small, unit)}` : large;
  if (hours >= 24) return two(counted(Math.floor(hours / 24), "day"), hours % 24, "hour");
  if (hours >= 1) return two(counted(hours, "hour"), minutes % 60, "minute");
  return minutes >= 1 ? counted(minutes, "minute") : "under a minute";
}

export function sizeText(bytes: number): string {
  if (bytes < 1024) return counted(bytes, "byte");
  const power = Math.min(3, Math.floor(Math.log2(bytes) / 10));
  const size = bytes / 1024 ** power;
  return `${Number(size.toFixed(size < 10 ? 1 : 0))}\u00a0${["KiB", "MiB", "GiB"][power - 1]}`;
}

export type Tone = "good" | "bad" | "warning" | "pending" | "plain";

export const badge = (text: string, tone: Tone) => html`<span class="badge ${tone}">${text}</span>`;
