import { html, type TemplateResult } from "lit";
import type { Format } from "./format";
import { percent } from "./parts";

export const MARKED_HOURS = [0, 6, 12, 18];

/** Each label starts at its hour, which `shareOf` places between 0 and 1. */
export function hourAxis(format: Format, shareOf = (hour: number) => hour / 24): TemplateResult {
  return html`<div class="axis" aria-hidden="true">
    ${MARKED_HOURS.map(
      (hour) =>
        html`<span style="position: absolute; left: ${percent(shareOf(hour))}">
          ${format.hour(hour)}
        </span>`,
    )}
  </div>`;
}
