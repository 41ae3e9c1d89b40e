import { type CSSResult, unsafeCSS } from "lit";
import theme from "./theme.css";

/** The shared look, followed by an element's own style sheets. */
export function themed(...sheets: string[]): CSSResult[] {
  return [theme, ...sheets].map(unsafeCSS);
}
