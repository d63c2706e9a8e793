import { mdiCalendarBlankOutline, mdiTimelineClockOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Day, Home, Moment } from "../../api";
import { MINUTE } from "../../base/calendar";
import { DatedCard } from "../../base/dated-card";
import { badge, empty, lines } from "../../base/parts";
import { scrubber } from "../../base/scrubber";
import { sharedStyles } from "../../base/styles";
import { lanesOf } from "./lanes";
import { describeMoment } from "./moment";
import { type Happening, happeningsOf } from "./story";
import { styles } from "./styles";
import { timeline } from "./timeline";

export class DayCard extends DatedCard<"day"> {
  static override styles = [sharedStyles, styles];
  protected readonly view = "day";
  protected readonly icon = mdiTimelineClockOutline;

  @state() private picked?: Moment;

  protected leaveDay(): void {
    this.picked = undefined;
  }

  protected renderData(day: Day, home: Home): TemplateResult {
    const { t } = this.voice;
    const happenings = happeningsOf(day, this.voice);
    const hasMovement = day.stays.length + day.outings.length + day.sleep.length > 0;
    return html`
      ${this.renderHeader(home, this.renderStepper(day))}
      ${
        hasMovement
          ? this.renderChart(day)
          : empty(mdiCalendarBlankOutline, t("day.empty"), t("day.empty.more"))
      }
      ${
        happenings.length
          ? html`<ol aria-label=${t("day.happened")}>
              ${happenings.map((happening) => this.renderHappening(happening))}
            </ol>`
          : nothing
      }
    `;
  }

  private renderChart(day: Day): TemplateResult {
    const { t, format } = this.voice;
    const picked =
      this.picked && day.start <= this.picked && this.picked < day.end ? this.picked : undefined;
    const [primary, secondary] = describeMoment(day, picked ?? day.start, this.voice);
    const time = format.time(picked ?? day.start);
    const slider = scrubber({
      label: t("day.time"),
      text: [time, primary, secondary].filter(Boolean).join(". "),
      value: Math.round(((picked ?? day.start) - day.start) / MINUTE),
      end: (day.end - day.start) / MINUTE - 1,
      step: 10,
      move: (minutes) => (this.picked = day.start + minutes * MINUTE),
    });
    return html`<div class="stack">
      ${timeline(day, lanesOf(day, this.voice), picked, slider, this.voice)}
      ${
        picked === undefined
          ? html`<p class="secondary hint">${t("day.hint")}</p>`
          : html`<div class="moment"><b>${time}</b>${lines(primary, secondary)}</div>`
      }
    </div>`;
  }

  private renderHappening({ at, time, tone, icon, title, detail }: Happening): TemplateResult {
    return html`<li>
      <button class="row" @click=${() => (this.picked = at)}>
        ${badge(tone, icon)}${lines(title, detail)}<span class="secondary time">${time}</span>
      </button>
    </li>`;
  }
}
