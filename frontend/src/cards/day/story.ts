/** What happened on a day, in order and in words. */

import { mdiWeatherNight, mdiWeatherSunsetUp } from "@mdi/js";
import type { Day, Moment, Span } from "../../api";
import { HOUR, MINUTE } from "../../base/calendar";
import type { Voice } from "../../base/home-card";
import { ALERT_ICONS, STATUS_ICONS } from "../../base/icons";
import type { Tone } from "../../base/parts";

export interface Happening {
  at: Moment;
  time: string;
  tone: Tone;
  icon: string;
  title: string;
  detail?: string;
}

const WORTH_TELLING_UNSEEN = 10 * MINUTE; // A restart is shorter.
const SAME_ALERT = 0.25 * HOUR;

export function happeningsOf(day: Day, { t, format }: Voice): Happening[] {
  const at = (moment: Moment, tone: Tone, icon: string, title: string, detail?: string) => ({
    at: Math.max(moment, day.start),
    time: format.when(moment, day.start),
    tone,
    icon,
    title,
    detail,
  });
  const during = (spans: Span[], tone: Tone, icon: string, title: string): Happening[] =>
    spans.map(({ start, end }) => at(start, tone, icon, title, format.duration(end - start)));
  const usually = (minutes?: number | null): string | undefined =>
    typeof minutes === "number" ? t("usually", { what: format.clock(minutes) }) : undefined;
  const isToday = (moment: Moment): boolean => day.start <= moment && moment < day.end;
  const hasAlert = ({ start }: Span): boolean =>
    day.alerts.some(
      (alert) => alert.type === "wandering_started" && Math.abs(alert.start - start) < SAME_ALERT,
    );
  const [trips, noon] = [day.night_trips.map(({ start }) => start), (day.start + day.end) / 2];
  const wandering = t("alert.wandering_started");
  const setUpAfter = day.date === day.first_date ? day.start : -Infinity;
  const unseen = day.unseen.filter(
    ({ start, end }) => start > setUpAfter && end - start >= WORTH_TELLING_UNSEEN,
  );

  return [
    ...day.went_to_bed
      .filter(isToday)
      .map((moment) =>
        at(moment, "night", STATUS_ICONS.asleep, t("went_to_bed"), usually(day.usual?.went_to_bed)),
      ),
    ...day.got_up
      .filter(isToday)
      .map((moment) =>
        at(moment, "good", mdiWeatherSunsetUp, t("got_up"), usually(day.usual?.got_up)),
      ),
    ...[trips.filter((start) => start < noon), trips.filter((start) => start >= noon)].flatMap(
      (night) => {
        const title = t(night.length > 1 ? "measure.night_trips" : "night_trip");
        const times = night.length > 1 ? night.map((start) => format.time(start)).join(", ") : "";
        return night.slice(0, 1).map((first) => at(first, "night", mdiWeatherNight, title, times));
      },
    ),
    ...during(day.outings, "good", STATUS_ICONS.out, t("out")),
    ...during(day.visitors, "good", STATUS_ICONS.visitors, t("visitors")),
    ...during(day.away, "plain", STATUS_ICONS.away, t("away")),
    ...during(unseen, "warn", STATUS_ICONS.cannot_see, t("day.unseen")),
    ...during(
      day.bouts.filter((bout) => !hasAlert(bout)),
      "bad",
      ALERT_ICONS.wandering_started,
      wandering,
    ),
    ...day.alerts.map(({ type, raised_at: raised, ended_at: ended, reason, answered_by: name }) => {
      const more = [
        reason,
        ended ? t("day.ended", { time: format.when(ended, day.start) }) : t("day.open"),
        name && t("day.answered", { name }),
      ];
      return at(
        raised,
        "bad",
        ALERT_ICONS[type],
        t(`alert.${type}`),
        more.filter(Boolean).join(" "),
      );
    }),
  ].sort((a, b) => a.at - b.at);
}
