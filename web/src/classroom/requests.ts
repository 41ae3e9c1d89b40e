import { ask, request } from "../site/api";
import type { Answers, Course, Lists } from "./answers";

/** A request that changes something. The header shows that it comes from this site's own page. */
export const send = (method: "POST" | "DELETE", path: string, body?: BodyInit, headers = {}) =>
  request(`api/${path}`, { method, body, headers: { "Terrarium-Page": "true", ...headers } });

export const postJson = (path: string, content: object) =>
  send("POST", path, JSON.stringify(content), { "Content-Type": "application/json" });

export async function readAnswers(wanted: (keyof Lists)[]): Promise<Answers> {
  const course = await ask<Course>("class");
  const list = <Name extends keyof Lists>(name: Name) =>
    wanted.includes(name) ? ask<Lists[Name]>(name) : [];
  const [handins, practice, shares, corrections] = await Promise.all([
    list("handins"),
    list("practice"),
    list("shares"),
    list("corrections"),
  ]);
  return { course, handins, practice, shares, corrections };
}

/** The bytes of a chosen file. A browser refuses to read one that has been saved again since. */
export const bytesOf = (file: File) =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => {
      throw new Error(`${file.name} cannot be read, or has changed since you chose it. Choose it again.`);
    },
  );
