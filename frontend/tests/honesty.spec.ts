/** When the cards can't know, they say so. */

import { expect } from "@playwright/test";
import { allCards, card, DASHBOARD, inspect, KINDS, PHONE, test } from "./support/fixtures";

test.use(PHONE);

test("a first day shows no figure, and then its first walk", async ({ page, owner, open }) => {
  await open(await owner.addDashboard(allCards(await owner.addHome("Bungalow"))));
  const now = card(page, "now");
  await expect(now).toContainText(/No movement seen yet[^]*Nobody would be told[^]*Still learning/);
  await expect(card(page, "day")).toContainText("No movement on record");
  await expect(card(page, "paths")).toContainText("No walks on record");
  await expect(card(page, "routine")).toContainText("Still learning the routine");
  await expect(card(page, "trends")).toContainText("No figures yet");
  for (const kind of KINDS) await inspect(card(page, kind), kind);

  await owner.walk("bungalow_one", "bungalow_two");
  await expect(now).toContainText(/Up and about[^]*just now · bungalow.two/i);

  for (const sensor of ["one", "two"])
    await owner.report(`bungalow_${sensor}_motion`, "unavailable");
  await expect(now).toContainText(/Can’t see right now[^]*Sensors out of reach/);
});

test("a lost connection shows, and the cards catch up", async ({ page, owner, wire, open }) => {
  await open(await owner.addDashboard(allCards(await owner.addHome("Cabin"))));
  await owner.walk("cabin_one");
  const [now, day] = [card(page, "now"), card(page, "day")];
  await expect(now.locator(".sentence")).toHaveText("Up and about");

  await wire.cut();
  await expect(now.locator(".sentence")).toHaveText("Not up to date");
  await expect(now.getByRole("switch")).toHaveCount(0);
  await expect(day).toContainText("This may be out of date");
  await inspect(now, "now");
  await inspect(day, "day");

  await owner.walk("cabin_two");
  wire.refusals = 5;
  wire.mend();
  await expect(now).toContainText(/Up and about[^]*cabin two/, { timeout: 40_000 });
  await expect(day).not.toContainText("out of date");
  expect(wire.refusals).toBeLessThan(0);
});

test("a connection that only falls silent shows as stale", async ({ page, owner, wire, open }) => {
  await open(await owner.addDashboard(allCards(await owner.addHome("Loft"))));
  await owner.walk("loft_one");
  const sentence = card(page, "now").locator(".sentence");
  await expect(sentence).toHaveText("Up and about");
  wire.isStalled = true;
  await page.clock.setFixedTime(Date.now() + 80_000);
  await expect(sentence).toHaveText("Not up to date");
});

test("a home that is switched off says so, and comes back", async ({ page, owner, open }) => {
  const entry_id = await owner.addHome("Chalet");
  await open(await owner.addDashboard(allCards(entry_id)));
  const now = card(page, "now");
  await owner.command("config_entries/disable", { entry_id, disabled_by: "user" });
  await expect(now).toContainText("no alert would be sent");
  await inspect(now, "not-loaded");
  await owner.command("config_entries/disable", { entry_id, disabled_by: null });
  await expect(now).toContainText(/Chalet[^]*Nobody would be told/);
});

test("days without data are gaps in a trend", async ({ page, wire, open }) => {
  await open(`${DASHBOARD}/trends`);
  const values = wire.data("trends").measures.find((m) => m.key === "active_minutes")?.values ?? [];
  const chart = page.locator("section").filter({ hasText: "Time moving" });
  const line = (await chart.locator(".line").first().getAttribute("d")) ?? "";
  const drawn = [...line.matchAll(/[ML](\d+) /g)].map(([, step]) => Number(step));
  const gap = values.indexOf(null, 20);
  expect(drawn).toEqual(values.flatMap((value, step) => (value === null ? [] : [step])));
  expect(line).toContain(`M${drawn.find((step) => step > gap) ?? ""} `);

  const slider = chart.getByRole("slider");
  await slider.press("Home");
  for (let step = 0; step < gap; step++) await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", /^No data/);
});
