import { store, stored } from "./storage";

export function restoreTheme(): void {
  document.documentElement.style.colorScheme = stored("localStorage", "theme");
}

export function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  store("localStorage", "theme", style.colorScheme);
}
