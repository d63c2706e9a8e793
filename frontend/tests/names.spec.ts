/** What users type stays text. */

import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { allCards, card, cards, inspect, PHONE, test } from "./support/fixtures";

const MARKUP = "<img src=x onerror=alert(1)>";
const FORMULA = "=1+1";

test.use(PHONE);

test.afterEach(async ({ owner }) => {
  await owner.renameRoom("kitchen", "Kitchen");
});

test("a room named like markup is text in each card and the report", async ({
  page,
  owner,
  open,
}) => {
  await owner.renameRoom("kitchen", MARKUP);
  await owner.walk("living", "hall", "kitchen");
  await open(await owner.addDashboard(allCards()));
  await card(page, "trends").getByRole("button", { name: "Show more" }).click();
  for (const kind of ["now", "day", "paths", "routine", "trends"] as const) {
    await expect(card(page, kind)).toContainText(MARKUP);
    await inspect(card(page, kind), kind);
  }
  await expect(cards(page).locator("img")).toHaveCount(0);

  await page.getByRole("button", { name: "Open report" }).click();
  const report = card(page, "report").frameLocator("iframe");
  await expect(report.locator("body")).toContainText(MARKUP);
  await expect(report.locator("img")).toHaveCount(0);
});

test("an activity is renamed by keyboard, and is no formula in the CSV", async ({
  page,
  owner,
  open,
}) => {
  await open(await owner.addDashboard(allCards()));
  const [first, second] = [0, 1].map((n) => card(page, "routine").getByRole("listitem").nth(n));
  const rename = async (item: typeof first, name: string) => {
    await item?.getByRole("button", { name: /Rename/ }).press("Enter");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  };
  const names = card(page, "routine").locator(".primary");
  const original = await names.first().innerText();

  await rename(first, FORMULA);
  await expect(page.getByRole("button", { name: `Rename ${FORMULA}` })).toBeFocused();
  await rename(second, FORMULA);
  await expect(card(page, "routine").getByRole("alert")).toContainText(FORMULA);
  await page.keyboard.press("Escape");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Spreadsheet (CSV)" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  expect(csv).toContain(FORMULA);
  expect(csv).not.toMatch(/(^|[,;])"?=/m);

  await rename(first, "");
  await expect(names.first()).toHaveText(original);
});
