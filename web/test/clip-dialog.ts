import type { Page } from "playwright-core";

export async function fillClip(page: Page, format: string, first: number, last: number, speed: number) {
  await page.getByRole("button", { name: "Save clip" }).click();
  await page.getByLabel("From tick").fill(String(first));
  await page.getByLabel("To tick").fill(String(last));
  await page.getByLabel("Ticks a second").selectOption(String(speed));
  await page.getByLabel("Format").selectOption(format);
}
