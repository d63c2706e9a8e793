/** The one sentence at the top. It describes, and never says that all is well. */

import { mdiCloudOffOutline } from "@mdi/js";
import type { Moment, Now, Status } from "../../api";
import { MINUTE } from "../../base/calendar";
import type { Voice } from "../../base/home-card";
import { STATUS_ICONS } from "../../base/icons";
import type { Tone } from "../../base/parts";

interface Headline {
  tone: Tone;
  icon: string;
  sentence: string;
  detail: string;
}

const TONES: Record<Status, Tone> = {
  active: "good",
  resting: "calm",
  asleep: "night",
  out: "calm",
  visitors: "good",
  away: "plain",
  needs_attention: "bad",
  cannot_see: "warn",
};

export function headline(data: Now, now: Moment, voice: Voice): Headline {
  return {
    tone: isUnproven(data) ? "plain" : TONES[data.status],
    icon: STATUS_ICONS[isUnproven(data) ? "cannot_see" : data.status],
    sentence: sentence(data, now, voice),
    detail: lastSeen(data, now, voice),
  };
}

export function staleHeadline(data: Now, now: Moment, voice: Voice): Headline {
  const { t, format } = voice;
  const time = format.when(data.time, now);
  return {
    tone: "warn",
    icon: mdiCloudOffOutline,
    sentence: t("now.stale"),
    detail: t("now.last_known", { time, status: sentence(data, now, voice) }),
  };
}

/** A home in which nobody has moved yet may just as well be empty. */
function isUnproven({ status, last_seen: seen }: Now): boolean {
  return !seen && (status === "active" || status === "resting");
}

function sentence(data: Now, now: Moment, { t, format }: Voice): string {
  const { status, since, away_until: until } = data;
  if (isUnproven(data)) return t("now.waiting");
  if ((status === "asleep" || status === "out") && since) {
    // A bedtime is last night's, so its day would only be noise.
    const time = status === "asleep" ? format.time(since) : format.when(since, now);
    return t(`status.${status}.since`, { time });
  }
  if (status === "away" && until) {
    return t("status.away.until", { date: format.date(format.calendar.dateOf(until)) });
  }
  return t(`status.${status}`);
}

function lastSeen(data: Now, now: Moment, { t, format }: Voice): string {
  const seen = data.last_seen;
  if (!seen) return t(isUnproven(data) ? "now.never_seen" : "now.waiting");
  const ago = now - seen.time < MINUTE ? t("just_now") : format.ago(now - seen.time);
  return t("now.last_seen", { ago, room: seen.room });
}
