/** Real alerts and controls, from the sensor to the card and back, for each kind of user. */

import { expect } from "@playwright/test";
import { allCards, card, cards, DASHBOARD, inspect, PHONE, test } from "./support/fixtures";
import type { Owner } from "./support/owner";

test.use(PHONE);

/** With a pet, a door that opens at night raises an alert at once. */
async function openDoorAtNight(owner: Owner, name: string): Promise<string> {
  const [home, id] = [await owner.addHome(name), name.toLowerCase()];
  await owner.act("time.set_value", { entity_id: `time.${id}_night_starts`, time: "18:00" });
  await owner.act("switch.turn_on", { entity_id: `switch.${id}_pet` });
  await owner.walk(`${id}_one`, `${id}_two`);
  await owner.report(`${id}_door`, "on");
  return home;
}

test("a relative snoozes and acknowledges an alert by keyboard", async ({ page, owner, open }) => {
  await open(await owner.addDashboard(allCards(await openDoorAtNight(owner, "Cottage"))));
  const now = card(page, "now");
  const stage = async () => (await owner.state("sensor.cottage_alert_status")).state;
  await expect(now).toContainText(/Needs attention[^]*Door opened at night/);
  await expect(now.getByRole("alert")).toContainText(/door/i);
  await inspect(now, "ringing");

  await now.getByRole("button", { name: "Acknowledge" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(now).toContainText("Relative snoozed it until");
  expect(await stage()).toBe("snoozed");

  await now.getByRole("button", { name: "Acknowledge" }).press("Space");
  await expect(now).toContainText("Relative is seeing to it.");
  await expect(now).toContainText("Needs attention");
  expect(await stage()).toBe("acknowledged");
  await expect(card(page, "day")).toContainText("Relative acknowledged it.");
});

test("a relative marks a visit and a time away", async ({ page, owner, open }) => {
  await open(await owner.addDashboard(allCards(await owner.addHome("Villa"))));
  const now = card(page, "now");
  const [visitors, away] = [
    now.getByRole("switch", { name: "Visitors" }),
    now.getByRole("switch", { name: "Away" }),
  ];
  const isOn = async (key: string) => (await owner.state(`switch.villa_${key}`)).state === "on";

  await visitors.tap();
  await expect(visitors).toBeChecked();
  expect(await isOn("visitors")).toBe(true);

  await away.tap();
  await expect(now.getByLabel("Away until")).toBeFocused();
  expect(await isOn("away")).toBe(false);
  const today = (await now.getByLabel("Away until").getAttribute("min")) ?? "";
  const tomorrow = await now.getByLabel("Away until").inputValue();
  await now.getByLabel("Away until").fill(today);
  await now.getByRole("button", { name: "Pause all alerts" }).tap();
  await expect(now.getByRole("alert")).toContainText("180 days");
  await now.getByLabel("Away until").fill(tomorrow);
  await now.getByRole("button", { name: "Pause all alerts" }).tap();
  await expect(now).toContainText(/Away until[^]*All alerts are paused/);
  expect((await owner.state("date.villa_away_until")).state).toBe(tomorrow);

  await away.tap();
  await expect(away).not.toBeChecked();
  expect(await isOn("away")).toBe(false);
});

test.describe("a user who may only read", () => {
  test.use({ user: "Viewer" });

  test("sees an alert and the routine, and can change neither", async ({ page, owner, open }) => {
    await openDoorAtNight(owner, "Lodge");
    await open(DASHBOARD);
    const lodge = card(page, "now").filter({ hasText: "Lodge" });
    await expect(lodge).toContainText(/Door opened at night[^]*not answer them/);
    await expect(cards(page).locator("button")).toHaveCount(0);
    await inspect(lodge, "read-only");

    await page.getByRole("tab", { name: "Simulated flat" }).click();
    await expect(card(page, "routine")).toContainText("a day");
    await expect(page.getByRole("button", { name: /Rename/ })).toHaveCount(0);
  });
});

test.describe("a user who may read nothing", () => {
  test.use({ user: "Outsider" });

  test("gets nothing, even from a card that names the home", async ({
    page,
    owner,
    wire,
    open,
  }) => {
    await open(await owner.addDashboard(allCards((await owner.homes())[0]?.id)));
    await expect(cards(page).getByText("No home to show")).toHaveCount(5);
    await page.getByRole("button", { name: "Open report" }).click();
    await expect(card(page, "report").getByRole("alert")).toBeVisible();
    expect(wire.heard).toContain("no_home");
    expect(wire.heard).not.toMatch(/Simulated flat|last_seen|active_minutes|<html/);
    await inspect(card(page, "now"), "no-home");
  });
});
