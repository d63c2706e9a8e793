import { html, nothing, type TemplateResult } from "lit";
import type { Day, Moment, Span } from "../../api";
import type { Voice } from "../../base/home-card";
import { hourAxis, MARKED_HOURS } from "../../base/hours";
import { clamp, percent } from "../../base/parts";
import type { Lane } from "./lanes";

// Of the day's width, or a night trip would be too thin to see.
const THINNEST = 0.003;
const THINNEST_ALERT = 0.012;

export function timeline(
  day: Day,
  lanes: Lane[],
  picked: Moment | undefined,
  slider: TemplateResult,
  { t, format }: Voice,
): TemplateResult {
  const share = (moment: Moment): number =>
    clamp((moment - day.start) / (day.end - day.start), 0, 1);
  const shareOfHour = (hour: number): number =>
    share(format.calendar.momentOf(day.date, hour * 60));
  const place = ({ start, end }: Span): string =>
    `left: ${percent(share(start))}; width: ${percent(share(end) - share(start))}`;
  const bar = ({ start, end }: Span, top: number, height: number, thinnest = 0): string => {
    const width = Math.max(share(end) - share(start), thinnest);
    return `M${share(start)} ${top}h${width}v${height}h${-width}z`;
  };
  const track = ({ tone, spans, usual }: Lane): TemplateResult => {
    if (spans[0]?.name !== undefined) {
      return html`<div class="lane ${tone}">
        ${spans.map((span) => html`<b style=${place(span)}><span>${span.name}</span></b>`)}
      </div>`;
    }
    const thinnest = tone === "bad" ? THINNEST_ALERT : THINNEST;
    return html`<svg class="lane ${tone}" viewBox="0 0 1 28" preserveAspectRatio="none">
      <path class="actual" d=${spans.map((span) => bar(span, 3, 13, thinnest)).join("")} />
      <path class="usual" d=${usual.map((span) => bar(span, 18, 1 + 6 * span.share)).join("")} />
    </svg>`;
  };
  return html`<div class="chart timeline">
      <div class="labels" aria-hidden="true">
        ${lanes.map(({ label }) => html`<div class="clipped">${label}</div>`)}
      </div>
      <div class="tracks">
        <div aria-hidden="true">
          ${MARKED_HOURS.map((hour) => html`<i style="left: ${percent(shareOfHour(hour))}"></i>`)}
          ${day.unseen.map((span) => html`<span class="hatched" style=${place(span)}></span>`)}
          ${lanes.map(track)}
          ${picked ? html`<i class="cursor" style="left: ${percent(share(picked))}"></i>` : nothing}
        </div>
        ${slider}
      </div>
      <span></span>${hourAxis(format, shareOfHour)}
    </div>
    <div class="legend" aria-hidden="true">
      <span><i class="key"></i>${t("day.this")}</span>
      ${day.usual ? html`<span><i class="key thin"></i>${t("day.usual")}</span>` : nothing}
      ${day.unseen.length ? html`<span><i class="hatched"></i>${t("day.unseen")}</span>` : nothing}
    </div>`;
}
