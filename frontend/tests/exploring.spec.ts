/** Looking through the history, in any language. */

import { expect } from "@playwright/test";
import axe from "axe-core";
import { Calendar } from "../src/base/calendar";
import { LANGUAGES } from "../src/base/words";
import {
  allCards,
  card,
  DASHBOARD,
  inspect,
  KINDS,
  openTab,
  PHONE,
  test,
} from "./support/fixtures";

test("a day, a walk and the report, by keyboard", async ({ page, open }) => {
  await open(DASHBOARD);
  const day = card(page, "day");
  await expect(day.getByRole("button", { name: "Next day" })).toBeDisabled();
  await day.getByRole("button", { name: "Previous day" }).press("Enter");
  await expect(day).toContainText("Yesterday");
  await day.getByRole("slider").press("PageUp");
  await expect(day.getByRole("slider")).toHaveAttribute(
    "aria-valuetext",
    /^01:00\. .*Usually: In bed/,
  );

  await openTab(page, "Paths");
  const paths = card(page, "paths");
  const position = paths.getByRole("slider");
  await paths
    .getByRole("button", { name: /^Direct/ })
    .first()
    .press("Enter");
  await expect(paths).toContainText("Straight from one room to another.");
  await expect(position).toHaveAttribute("aria-valuetext", /^(\d)\/\1/);
  await position.press("Home");
  await expect(position).toHaveAttribute("aria-valuetext", /^1\//);
  await paths.getByRole("button", { name: "Play" }).press("Enter");
  await expect(position).toHaveAttribute("aria-valuetext", /^(\d)\/\1/);

  await openTab(page, "Trends");
  await page.getByRole("button", { name: "Open report" }).press("Enter");
  const report = card(page, "report").frameLocator("iframe").locator("html");
  await expect(report).toContainText("Simulated flat");
  await page.screenshot({ path: test.info().outputPath("report.png") });
  const printed = await page.context().newPage();
  await printed.setContent(await report.evaluate((html) => html.outerHTML));
  await printed.evaluate(axe.source);
  expect(await printed.evaluate("axe.run().then((result) => result.violations)")).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Open report" })).toBeFocused();
});

const READERS = [
  ["en-US", "en", /Got up\s+\d{1,2}:\d\d\sAM/, /a day/],
  ["de-CH", "de", /Aufgestanden\s+\d\d:\d\d/, /morgen|abend|nacht/i],
  ["fr-FR", "fr", /Lever\s+\d\d:\d\d/, /matin|soir|nuit/i],
  ["es-MX", "es", /Se levantó\s+\d{1,2}:\d\d/, /mañana|tarde|noche/i],
  ["nl-NL", "nl", /Opgestaan\s+\d\d:\d\d/, /ochtend|avond|nacht/i],
] as const;

for (const [locale, language, gotUp, activity] of READERS) {
  test.describe(locale, () => {
    test.use({ ...PHONE, locale });

    test("the cards fit its words, on the home's clock", async ({ page, owner, wire, open }) => {
      await open(await owner.addDashboard(allCards()));
      await expect(card(page, "now")).toContainText(gotUp);
      await expect(card(page, "routine")).toContainText(activity);
      const { time_zone: timeZone } = await owner.rest<{ time_zone: string }>("config");
      const there = new Date((wire.data("now").got_up ?? 0) * 1000);
      const time = there.toLocaleTimeString("de", { timeZone, timeStyle: "short" });
      await expect(card(page, "now")).toContainText(time.replace(/^0/, ""));
      for (const kind of KINDS) await inspect(card(page, kind), kind);

      const blanks = (texts = {}) =>
        Object.values<string>(texts).map((text) => text.match(/\{\w+\}/g)?.sort());
      expect(blanks(LANGUAGES[language])).toEqual(blanks(LANGUAGES.en));
    });
  });
}

test("the timeline's hours follow the wall clock when the clocks change", () => {
  const calendar = new Calendar("Europe/Berlin");
  const at = (date: string, hour: number) => new Date(calendar.momentOf(date, hour * 60) * 1000);
  expect(at("2027-03-28", 0)).toEqual(new Date("2027-03-28T00:00+01:00"));
  expect(at("2027-03-28", 6)).toEqual(new Date("2027-03-28T06:00+02:00"));
  expect(at("2027-10-31", 1)).toEqual(new Date("2027-10-31T01:00+02:00"));
  expect(at("2027-10-31", 24)).toEqual(new Date("2027-11-01T00:00+01:00"));
});
