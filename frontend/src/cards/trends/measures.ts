/** The daily figures: their order, names and units. */

import type { Measure } from "../../api";
import { MINUTE } from "../../base/calendar";
import type { Voice } from "../../base/home-card";

/** Those that a family asks about come first. Activities follow them all. */
export const FIGURES = [
  "active_minutes",
  "sleep_minutes",
  "night_trips",
  "wandering_minutes",
  "out_minutes",
  "seconds_between_rooms",
  "walks",
  "outings",
  "visitor_minutes",
  "share_direct",
  "share_pacing",
  "share_lapping",
  "share_random",
] as const;

export function rankOf({ key }: Measure): number {
  const rank = FIGURES.findIndex((figure) => figure === key);
  return rank < 0 ? FIGURES.length : rank;
}

export function nameOf({ key, name }: Measure, { t }: Voice): string {
  const figure = FIGURES.find((each) => each === key);
  return figure ? t(`measure.${figure}`) : t("day.activity", { name: name ?? key });
}

export function isInMinutes({ key }: Measure): boolean {
  return key.endsWith("_minutes") || key.startsWith("activity:");
}

export function amount(measure: Measure, value: number, { format }: Voice): string {
  if (isInMinutes(measure)) return format.duration(value * MINUTE);
  if (measure.key.startsWith("share_")) return format.number(value, { style: "percent" });
  return format.number(value) + (measure.key.startsWith("seconds_") ? "\u00a0s" : "");
}
