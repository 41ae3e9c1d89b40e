/** A browser whose storage is switched off throws at the mere mention of it, and then nothing is kept. */
type Area = "localStorage" | "sessionStorage";

export function stored(area: Area, key: string): string {
  try {
    return window[area].getItem(`terrarium-${key}`) ?? "";
  } catch {
    return "";
  }
}

/** Says whether it was kept. */
export function store(area: Area, key: string, value: string): boolean {
  try {
    window[area].setItem(`terrarium-${key}`, value);
    return true;
  } catch {
    return false;
  }
}
