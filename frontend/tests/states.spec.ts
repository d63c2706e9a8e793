/** Every card in every state, on a phone and a desktop, in light and dark. */

import { expect, type Locator } from "@playwright/test";
import type { Now, OpenAlert, Paths } from "../src/api";
import { allCards, card, DESKTOP, inspect, PHONE, test } from "./support/fixtures";

const DAYS_SINCE_OUTAGE = 50; // in the demo's history
const LOOKS = {
  "phone, light": { ...PHONE, colorScheme: "light" },
  "phone, dark": { ...PHONE, colorScheme: "dark" },
  "desktop, light": { ...DESKTOP, colorScheme: "light" },
  "desktop, dark": { ...DESKTOP, colorScheme: "dark" },
} as const;

function statesOfNow({ time }: Now): [string, Partial<Now>, RegExp][] {
  const alert: OpenAlert = {
    type: "inactivity",
    start: time - 4500,
    raised_at: time - 120,
    reason: "No movement for 75 min in Kitchen; at this time the most is usually 32 min.",
    stage: "ringing",
    answered_by: null,
    snoozed_until: null,
  };
  const alerting = (changes: Partial<OpenAlert>): Partial<Now> => ({
    status: "needs_attention",
    last_seen: { time: alert.start, room: "Kitchen" },
    alerts: [{ ...alert, ...changes }],
  });
  const snoozed = { stage: "snoozed", answered_by: "Relative", snoozed_until: time + 900 } as const;
  const blind = {
    status: "cannot_see",
    unavailable_sensors: ["Hall motion"],
  } satisfies Partial<Now>;
  const ended = { ...alert, ended_at: time - 60 };
  return [
    ["active", { status: "active" }, /Up and about/],
    ["resting", { status: "resting" }, /Resting at home/],
    ["asleep", { status: "asleep", since: time - 1800, went_to_bed: time - 1800 }, /In bed since/],
    ["out", { status: "out", since: time - 1800 }, /Out since/],
    ["visitors", { status: "visitors", visitors_until: time + 7200 }, /Has visitors[^]*Until/],
    ["away", { status: "away", away_until: time + 9e5 }, /Away until[^]*alerts are paused/],
    ["ringing", alerting({}), /Needs attention[^]*75 min[^]*send someone[^]*Acknowledge/],
    ["snoozed", alerting(snoozed), /Relative snoozed it until/],
    ["acknowledged", alerting({ stage: "acknowledged" }), /Someone is seeing to it/],
    ["earlier", { recent_alerts: [ended] }, /Earlier alert: No movement/],
    ["blind", blind, /Can’t see right now[^]*Hall motion/],
    ["failed", { status: "cannot_see", has_failed: true }, /The analysis has failed/],
    [
      "untold",
      { told: "some", sensor_problems: ["Hall motion is stuck."] },
      /may not arrive[^]*stuck/,
    ],
  ];
}

async function pickDay(dated: Locator, date: string): Promise<void> {
  const before = await dated.locator(".date").innerText();
  await dated.getByLabel("Pick a day").fill(date);
  await expect(dated.locator(".date")).not.toHaveText(before);
}

function largeHouse(): Partial<Paths> {
  const doors = [
    ["Hall", "Porch", "Kitchen", "Living room", "Downstairs toilet", "Landing", "Study"],
    ["Landing", "Bedroom", "Upstairs bathroom", "Guest room"],
    ["Dining room", "Kitchen", "Living room", "Conservatory"],
  ];
  const links = doors.flatMap(([from = "", ...others]) =>
    others.map((to) => ({
      rooms: [from, to] as [string, string],
      count: to.length,
      usual_count: 9,
    })),
  );
  const rooms = [...new Set(doors.flat())].map((id) => ({ id, name: id, role: "other" as const }));
  return { rooms, links, walks: [], bouts: [] };
}

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use({ ...look, contextOptions: { reducedMotion: "reduce" } });

    test("each state says what it is, and passes axe", async ({ page, owner, wire, open }) => {
      test.slow();
      await open(await owner.addDashboard(allCards()));
      const [now, day, paths, routine, trends, report] = [
        card(page, "now"),
        card(page, "day"),
        card(page, "paths"),
        card(page, "routine"),
        card(page, "trends"),
        card(page, "report"),
      ];

      for (const [state, changes, text] of statesOfNow(wire.data("now"))) {
        wire.stage("now", changes);
        await expect(now).toContainText(text);
        await inspect(now, `now-${state}`);
      }
      await now.getByRole("switch", { name: "Away" }).click();
      await inspect(now, "now-planning-away");

      await inspect(day, "day-today");
      await inspect(paths, "paths-today");
      await inspect(routine, "routine-day");
      await inspect(trends, "trends-months");
      await inspect(report, "report");

      const { start, measures } = wire.data("trends");
      const wandering = measures.find(({ key }) => key === "wandering_minutes")?.values ?? [];
      const dayOf = (step: number) =>
        new Date(Date.parse(start) + step * 864e5).toISOString().slice(0, 10);
      const restless = dayOf(wandering.indexOf(Math.max(...wandering.map(Number))));
      await pickDay(day, restless);
      await day
        .getByRole("button", { name: /Wandering/ })
        .first()
        .click();
      await expect(day.locator(".moment")).toContainText("Wandering");
      await inspect(day, "day-restless");
      await pickDay(day, dayOf(wandering.length - DAYS_SINCE_OUTAGE));
      await expect(day).toContainText(/No movement on record[^]*Couldn’t see/);
      await inspect(day, "day-unseen");

      await pickDay(paths, restless);
      await paths
        .getByRole("button", { name: /Wandering/ })
        .first()
        .click();
      await inspect(paths, "paths-bout");

      wire.stage("paths", largeHouse());
      await paths.getByRole("button", { name: "Close" }).click();
      await expect(paths.locator(".room")).toHaveCount(12);
      await inspect(paths, "paths-large-house");

      await routine.getByRole("button", { name: "Week", exact: true }).click();
      await routine
        .getByRole("button", { name: /Rename/ })
        .nth(1)
        .click();
      await inspect(routine, "routine-week-renaming");

      await trends.getByRole("button", { name: "4 weeks" }).click();
      await expect.poll(() => wire.data("trends").start).not.toBe(start);
      await trends.getByRole("button", { name: "Show more" }).click();
      await trends.getByRole("slider").first().click();
      await inspect(trends, "trends-weeks");

      const years = (series: (number | null)[]) => [...series, ...series, ...series];
      wire.stage("trends", {
        start: dayOf(wandering.length - 21 * wandering.length),
        step_days: 7,
        measures: measures.map((m) => ({
          ...m,
          values: years(m.values),
          low: years(m.low),
          high: years(m.high),
        })),
      });
      await trends.getByRole("button", { name: "Show less" }).click();
      await expect(trends).toContainText("Week of");
      await inspect(trends, "trends-years");

      for (const obstacle of ["not_loaded", "unreadable"] as const) {
        wire.stage("routine", { obstacle });
        await expect(routine.getByRole("status")).toContainText(/no alert would|can’t be read/);
        await inspect(routine, obstacle);
      }
    });
  });
}
