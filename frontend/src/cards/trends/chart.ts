import { html, nothing, type TemplateResult } from "lit";
import type { IsoDate, Measure, Trends } from "../../api";
import { addDays, daysBetween } from "../../base/calendar";
import type { Voice } from "../../base/home-card";
import { percent } from "../../base/parts";
import { scrubber } from "../../base/scrubber";
import { amount, nameOf } from "./measures";
import { plot } from "./plot";

const DAYS_WITHOUT_YEAR = 200;

export function chart(
  trends: Trends,
  measure: Measure,
  picked: number | undefined,
  pick: (step: number) => void,
  voice: Voice,
): TemplateResult {
  const { format } = voice;
  const { values, changes } = measure;
  const last = Math.max(values.length - 1, 1);
  const step = picked ?? values.map((value) => value !== null).lastIndexOf(true);
  const { top, line, lonePoints, band } = plot(measure);
  const [figure, context] = reading(trends, measure, step, voice);
  const name = nameOf(measure, voice);
  const value = values[step] ?? null;
  const left = (date: IsoDate): string =>
    percent(Math.min(1, daysBetween(trends.start, date) / trends.step_days / last));
  const isLong = daysBetween(trends.start, trends.end) > DAYS_WITHOUT_YEAR;
  const short = (date: IsoDate): string =>
    format.date(date, isLong ? { month: "short", year: "numeric" } : undefined);
  const text = `${figure}. ${context}`;

  return html`<section>
    <div class="title">
      <h3>${name}</h3>
      <span class="figure">${figure}</span>
    </div>
    <p class="secondary">${context}</p>
    <div class="chart plot">
      <span class="axis top" aria-hidden="true">${amount(measure, top, voice)}</span>
      <svg viewBox="0 0 ${last} 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="band" d=${band} />
        <path class="line" d=${line} />
        <path class="line points" d=${lonePoints} />
      </svg>
      ${changes.map(({ date }) => html`<i class="change" style="left: ${left(date)}"></i>`)}
      ${
        picked === undefined
          ? nothing
          : html`<i class="cursor" style="left: ${percent(step / last)}"></i>`
      }
      ${
        value === null
          ? nothing
          : html`<i
              class="dot"
              style="left: ${percent(step / last)}; bottom: ${percent(value / top)}"
            ></i>`
      }
      ${scrubber({ label: name, text, value: step, end: values.length - 1, step: 1, move: pick })}
    </div>
    <div class="axis ends" aria-hidden="true">
      <span>${short(trends.start)}</span><span>${short(trends.end)}</span>
    </div>
    ${changes.map(
      ({ date, reason }) =>
        html`<p class="noticed">
          <i class="flag"></i><span><b>${dateOf(date, trends, voice)}</b> · ${reason}</span>
        </p>`,
    )}
  </section>`;
}

/** The figure at a step, and when that was and what was usual then. */
function reading(trends: Trends, measure: Measure, step: number, voice: Voice): [string, string] {
  const { t } = voice;
  const [value, low, high] = [measure.values, measure.low, measure.high].map((series) => {
    const known = series[step] ?? null;
    return known === null ? undefined : amount(measure, known, voice);
  });
  const date = dateOf(addDays(trends.start, step * trends.step_days), trends, voice);
  const when = trends.step_days > 1 ? t("trends.week", { date }) : date;
  const usual = low && high && t("usually", { what: low === high ? low : `${low} – ${high}` });
  return [value ?? t("no_data"), [when, usual].filter(Boolean).join(" · ")];
}

function dateOf(date: IsoDate, { end }: Trends, { format }: Voice): string {
  const year = daysBetween(date, end) > DAYS_WITHOUT_YEAR ? "numeric" : undefined;
  return format.date(date, { day: "numeric", month: "short", year });
}
