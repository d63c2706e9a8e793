import type { Day, Moment, Span } from "../../api";
import type { Voice } from "../../base/home-card";
import { type Place, usualSpans } from "./lanes";

/** Where they were, and then what else was going on and what is usual. */
export function describeMoment(day: Day, moment: Moment, voice: Voice): [string, string] {
  const { t, format } = voice;
  const at = <Item extends Span>(spans: Item[]): Item | undefined =>
    spans.find(({ start, end }) => start <= moment && moment < end);
  const nameOf = (place: Place): string => {
    if (typeof place === "string") return t(place === "asleep" ? "in_bed" : "out");
    return day.rooms.find(({ id }) => id === place.room)?.name ?? place.room;
  };
  const stay = at(day.stays);
  const candidates: [Span | undefined, string][] = [
    [at(day.away), t("away")],
    [at(day.unseen), t("day.unseen")],
    [at(day.bouts), t("alert.wandering_started")],
    [at(day.night_trips), t("night_trip")],
    [at(day.sleep), t("in_bed")],
    [at(day.outings), t("out")],
    [stay, stay ? nameOf(stay) : ""],
  ];
  const [span, label] = candidates.find(([found]) => found) ?? [];
  const activity = at(day.activities);
  const usual = at(usualSpans(day, voice).sort((a, b) => b.share - a.share));
  const more = [
    activity && t("day.activity", { name: activity.name }),
    at(day.visitors) && t("visitors"),
    usual && t("usually", { what: nameOf(usual.place) }),
  ];
  return [
    span && label ? `${label}, ${format.span(span)}` : t("day.nothing"),
    more.filter(Boolean).join(" · "),
  ];
}
