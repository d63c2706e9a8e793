import { html, type TemplateResult } from "lit";

/** A day's 24 hours. `most` is the figure that fills the height. */
export function hourBars(minutes: number[], most: number): TemplateResult {
  const outline = minutes.map((value, hour) => {
    const height = value > 0 ? Math.max(value / most, 0.04) : 0;
    return `M${hour + 0.08} 1h0.84v${-height}h-0.84z`;
  });
  return html`<svg class="bars" viewBox="0 0 24 1" preserveAspectRatio="none" aria-hidden="true">
    <path d=${outline.join("")} />
  </svg>`;
}
