/** Sorts a day into labelled rows, so that nothing is told apart by colour alone. */

import type { Day, Role, Span, UsualDay } from "../../api";
import { MINUTE } from "../../base/calendar";
import type { Voice } from "../../base/home-card";
import type { Tone } from "../../base/parts";

export type Place = UsualDay["stretches"][number]["place"];

export type UsualSpan = Span & { place: Place; share: number };

export interface Lane {
  label: string;
  tone: Tone;
  spans: (Span & { name?: string })[];
  usual: UsualSpan[];
}

const IN_PASSING = 10 * MINUTE;
const ROLE_ORDER: Role[] = ["bedroom", "bathroom", "kitchen", "living", "other", "hall", "entry"];

export function usualSpans(day: Day, { format }: Voice): UsualSpan[] {
  return (day.usual?.stretches ?? []).map(({ from, to, ...rest }) => ({
    start: format.calendar.momentOf(day.date, from),
    end: format.calendar.momentOf(day.date, to),
    ...rest,
  }));
}

export function lanesOf(day: Day, voice: Voice): Lane[] {
  const { t } = voice;
  const usual = usualSpans(day, voice);
  const lane = (label: string, tone: Tone, spans: Lane["spans"], place?: Place): Lane => ({
    label,
    tone,
    spans,
    usual: usual.filter((each) => JSON.stringify(each.place) === JSON.stringify(place)),
  });
  const rooms = [...day.rooms]
    .sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role))
    .map(({ id, name }) => {
      const stays = day.stays.filter(({ room }) => room === id);
      return lane(name, "calm", stays, { room: id });
    });
  const alerts = day.alerts
    .filter(({ type }) => type !== "wandering_started")
    .map(({ raised_at: start, ended_at: end }) => ({ start, end: end ?? start }));
  return [
    lane(t("in_bed"), "night", day.sleep, "asleep"),
    ...rooms,
    lane(t("out"), "good", day.outings, "out"),
    lane(t("activities"), "plain", broadly(day.activities)),
    lane(t("visitors"), "good", day.visitors),
    lane(t("away"), "plain", day.away),
    lane(t("alert.wandering_started"), "bad", day.bouts),
    lane(t("alerts"), "bad", alerts),
  ].filter(({ spans, usual }) => spans.length + usual.length > 0);
}

/** Without what happened in passing, which would leave no room for the names. */
function broadly(activities: Day["activities"]): Day["activities"] {
  const blocks: Day["activities"] = [];
  for (const activity of activities.filter(({ start, end }) => end - start >= IN_PASSING)) {
    const last = blocks.at(-1);
    if (last?.id === activity.id && activity.start - last.end < 2 * IN_PASSING)
      last.end = activity.end;
    else blocks.push({ ...activity });
  }
  return blocks;
}
