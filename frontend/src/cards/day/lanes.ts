/** Sorts a day into labelled rows, so that nothing is told apart by colour alone. */

import type { Day, Role, Span, UsualDay } from "../../api";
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
    lane(t("activities"), "plain", day.activities),
    lane(t("visitors"), "good", day.visitors),
    lane(t("away"), "plain", day.away),
    lane(t("alert.wandering_started"), "bad", day.bouts),
    lane(t("alerts"), "bad", alerts),
  ].filter(({ spans, usual }) => spans.length + usual.length > 0);
}
