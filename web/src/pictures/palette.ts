/** The colours of a picture, as plain values, so that a saved file needs no style sheet. */
export interface Palette {
  background: string;
  ink: string;
  faint: string;
  rule: string;
  /** For what is there only to compare with. */
  muted: string;
  /** Distinct under the common kinds of colour blindness, as far as the seventh. */
  series: string[];
  /** From little, which is nearest the background, to much. */
  amounts: string[];
  /** Worse, level and better. The ends stand out from the background equally. */
  leads: [string, string, string];
}

export const LIGHT: Palette = {
  background: "#ffffff",
  ink: "#26221c",
  faint: "#68645a",
  rule: "#e0dccf",
  muted: "#c2beb2",
  series: [
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#e69f00",
    "#56b4e9",
    "#5b4a9e",
    "#8c6d31",
    "#7f9c1c",
    "#555555",
  ],
  amounts: ["#fdf3cf", "#fbc768", "#ef7d3c", "#c22f45", "#5c0f4e"],
  leads: ["#b34a06", "#f4f2ec", "#14609f"],
};

export const DARK: Palette = {
  background: "#232925",
  ink: "#ebeee7",
  faint: "#a3ab9f",
  rule: "#39423b",
  muted: "#5d675f",
  series: [
    "#56b4e9",
    "#ff8c42",
    "#3fcf9f",
    "#e79ac6",
    "#f0d442",
    "#7f8cff",
    "#c9b8ff",
    "#c9a56b",
    "#b2d152",
    "#cccccc",
  ],
  amounts: ["#352f4d", "#7a2f78", "#cc4a62", "#f89540", "#fcf0a4"],
  leads: ["#ffa45c", "#313833", "#74bdf7"],
};

const system = matchMedia("(prefers-color-scheme: dark)");

export function currentPalette(): Palette {
  const chosen = document.documentElement.style.colorScheme;
  return (chosen ? chosen === "dark" : system.matches) ? DARK : LIGHT;
}

/** Calls back whenever the theme may have changed, until the result is called. */
export function watchTheme(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ["style"] });
  system.addEventListener("change", onChange);
  return () => {
    observer.disconnect();
    system.removeEventListener("change", onChange);
  };
}
