/** The owner gets a dashboard and cards by clicking alone. */

import { expect } from "@playwright/test";
import { card, DASHBOARD, DESKTOP, inspect, openTab, settled, test } from "./support/fixtures";

test.use({ ...DESKTOP, user: "Demo" });

test("the dashboard is picked from Home Assistant's list", async ({ page, open }) => {
  await open("/config/lovelace/dashboards");
  await page.getByRole("button", { name: "Add dashboard" }).click({ timeout: 60_000 });
  await page.getByLabel("Travel Patterns", { exact: true }).click();
  await page.getByRole("button", { name: "Create" }).click();
  await page.locator("ha-sidebar").locator('a[href*="travel-patterns"]').click();
  await settled(page);
  await expect(card(page, "now")).toContainText("Simulated flat");

  await page.getByRole("button", { name: "Edit dashboard" }).click();
  await expect(page.getByText("Left empty, the dashboard shows every home.")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("editor.png") });
});

test("several homes get an overview, and a tab each", async ({ page, owner, open }) => {
  await owner.addHome("Annexe");
  await open(DASHBOARD);
  await expect(card(page, "now")).toContainText(["Simulated flat", "Annexe"]);
  await page.screenshot({ path: test.info().outputPath("overview.png") });
  await openTab(page, "Annexe");
  await expect(card(page, "trends")).toContainText(/Annexe[^]*No figures yet/);
  await inspect(card(page, "now"), "now");
});

test("each card works as soon as it is picked, and has an editor", async ({
  page,
  owner,
  open,
}) => {
  const first = { type: "custom:travel-patterns-report" };
  await open(`${await owner.addDashboard({ views: [{ cards: [first] }] })}/0?edit=1`);
  const editor = page.locator("hui-dialog-edit-card");
  const shows = {
    Now: "Got up",
    Day: "A usual day",
    Paths: "All walks",
    Routine: "a day",
    Trends: "Time moving",
    "Report for the doctor": "Open report",
  };
  for (const [name, text] of Object.entries(shows)) {
    await page.getByRole("button", { name: "Add card" }).click();
    await page.getByRole("tab", { name: "By card" }).click();
    await page.locator("hui-card-picker input").first().fill(`Travel Patterns: ${name}`);
    await page.locator("hui-card-picker .card", { hasText: `Travel Patterns: ${name}` }).click();
    await expect(editor.locator("ha-card")).toContainText(text);
    await editor.getByRole("textbox", { name: "Name" }).fill("Mum");
    await expect(editor.locator("ha-card")).toContainText("Mum");
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    await editor.getByRole("button", { name: "Save" }).click();
    await expect(editor.locator("ha-card")).toHaveCount(0);
  }
});
