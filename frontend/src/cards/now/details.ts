import { mdiBellOffOutline, mdiEyeOffOutline, mdiSchoolOutline, mdiWrenchOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Moment, Now } from "../../api";
import { DAY } from "../../base/calendar";
import type { Voice } from "../../base/home-card";
import { ALERT_ICONS } from "../../base/icons";
import { note } from "../../base/parts";

const MOST_RECENT_ALERTS = 2;

/** All that weakens the watch. */
export function warnings(data: Now, { t }: Voice): TemplateResult | typeof nothing {
  const { told, unavailable_sensors: blind, sensor_problems: problems, learning } = data;
  const notes = [
    data.status === "away" && note("warn", mdiBellOffOutline, t("now.paused")),
    told !== "everyone" &&
      note(
        told === "nobody" ? "bad" : "warn",
        mdiBellOffOutline,
        t(`told.${told}`),
        t(`told.${told}.more`),
      ),
    data.has_failed && note("warn", mdiEyeOffOutline, t("now.failed"), t("now.failed.more")),
    blind.length > 0 && note("warn", mdiEyeOffOutline, t("now.unavailable"), blind.join(", ")),
    problems.length > 0 && note("warn", mdiWrenchOutline, t("now.problems"), problems.join(" ")),
    learning &&
      note("plain", mdiSchoolOutline, t("now.learning", learning), t("now.learning.more")),
  ].filter(Boolean);
  return notes.length ? html`<div class="stack">${notes}</div>` : nothing;
}

export function facts(
  data: Now,
  now: Moment,
  { t, format }: Voice,
): TemplateResult | typeof nothing {
  const { went_to_bed: bed, got_up: up, night_trips: trips } = data;
  // Yesterday's getting up, beside tonight's bedtime, would pass for this morning's.
  const isUp = up !== null && now - up < DAY && up > (bed ?? 0);
  const wasInBed = bed !== null && now - bed < 1.25 * DAY;
  const known = [
    wasInBed && [t("went_to_bed"), format.time(bed)],
    trips !== null && [t("night_trips"), format.number(trips)],
    isUp && [t("got_up"), format.when(up, now)],
  ].filter((fact) => fact !== false);
  if (!known.length) return nothing;
  return html`<dl class="facts">
    ${known.map(
      ([label, value]) =>
        html`<div>
          <dt class="secondary">${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** Someone who slept through an alert should not find a card that looks as if nothing happened. */
export function recentAlerts(data: Now, now: Moment, { t, format }: Voice): TemplateResult[] {
  return data.recent_alerts.slice(0, MOST_RECENT_ALERTS).map(({ type, raised_at, reason }) => {
    const title = t("now.earlier", {
      alert: t(`alert.${type}`),
      time: format.when(raised_at, now),
    });
    return note("plain", ALERT_ICONS[type], title, reason);
  });
}
