import { ENCODERS_READY, type Encoders } from "./encoder";

const viewerAddress = (document.currentScript as HTMLScriptElement | null)?.src;
let encoders: Encoders | undefined;

/** Runs `clips.js`, which lies beside the viewer's script, or as text in an exported page. */
export function loadEncoders(): Promise<Encoders> {
  return new Promise((resolve, reject) => {
    if (encoders) return resolve(encoders);
    const accept = (event: Event) => {
      encoders = (event as CustomEvent<Encoders>).detail;
      resolve(encoders);
    };
    addEventListener(ENCODERS_READY, accept, { once: true });
    const script = document.createElement("script");
    const carried = document.querySelector<HTMLScriptElement>("script#terrarium-clips");
    if (carried) script.text = carried.text;
    else script.src = new URL("clips.js", viewerAddress || document.baseURI).href;
    script.onerror = () =>
      reject(new Error(`${script.src} could not be fetched. It belongs beside terrarium.js.`));
    document.head.append(script);
  });
}
