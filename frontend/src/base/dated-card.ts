import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Day, IsoDate, Paths } from "../api";
import { addDays } from "./calendar";
import { LiveCard } from "./live-card";
import { iconButton } from "./parts";

/** A card that shows one day, and steps through the others. */
export abstract class DatedCard<View extends "day" | "paths"> extends LiveCard<View> {
  /** None follows today. */
  @state() private date?: IsoDate;

  protected override query(): { date?: IsoDate } {
    return { date: this.date };
  }

  protected abstract leaveDay(): void;

  protected renderStepper({ date, first_date: first, today }: Day | Paths): TemplateResult {
    const { t, format } = this.voice;
    // The label is of the day that is shown, which lags behind quick steps.
    const wanted = this.date ?? today;
    const go = (to: IsoDate): void => {
      if (to < first || to > today) return;
      this.date = to === today ? undefined : to;
      this.leaveDay();
    };
    const isThisYear = date.slice(0, 4) === today.slice(0, 4);
    let label = isThisYear
      ? format.date(date, { weekday: "short", day: "numeric", month: "short" })
      : format.date(date, { day: "numeric", month: "short", year: "numeric" });
    if (date === today) label = t("today");
    if (date === addDays(today, -1)) label = t("yesterday");
    return html`<div class="stepper">
      ${iconButton(mdiChevronLeft, t("day_before"), () => go(addDays(wanted, -1)), date <= first)}
      <div class="date">
        <span aria-live="polite">${label}</span>
        <input
          type="date"
          aria-label=${t("pick_day")}
          min=${first}
          max=${today}
          .value=${live(wanted)}
          @click=${({ target }: Event) => (target as HTMLInputElement).showPicker()}
          @change=${({ target }: Event) => go((target as HTMLInputElement).value || today)}
        />
      </div>
      ${iconButton(mdiChevronRight, t("day_after"), () => go(addDays(wanted, 1)), date >= today)}
    </div>`;
  }
}
