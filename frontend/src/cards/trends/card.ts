import { mdiChartLine, mdiChartTimelineVariant } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Home, IsoDate, Measure, Trends } from "../../api";
import { addDays, daysBetween } from "../../base/calendar";
import type { Field } from "../../base/editor";
import type { CardConfig } from "../../base/home-card";
import { LiveCard } from "../../base/live-card";
import { choice, empty } from "../../base/parts";
import { sharedStyles } from "../../base/styles";
import { pageWords } from "../../base/words";
import { chart } from "./chart";
import { FIGURES, rankOf } from "./measures";
import { styles } from "./styles";

const PERIODS = { weeks: 28, months: 91, year: 365, all: undefined };
const SHOWN_AT_FIRST = 6;

type Period = keyof typeof PERIODS;

interface Config extends CardConfig {
  period?: Period;
  figures?: string[];
}

export class TrendsCard extends LiveCard<"trends", Config> {
  static override styles = [sharedStyles, styles];
  protected readonly view = "trends";
  protected readonly icon = mdiChartLine;

  @state() private chosenPeriod?: Period;
  @state() private picked?: IsoDate;
  @state() private showsAll = false;

  protected static override fields(): Field[] {
    const t = pageWords();
    const periods = periodNames().map((value) => ({ value, label: t(`period.${value}`) }));
    const figures = FIGURES.map((value) => ({ value, label: t(`measure.${value}`) }));
    return [
      { name: "period", selector: { select: { options: periods, mode: "dropdown" } } },
      { name: "figures", selector: { select: { options: figures, multiple: true } } },
    ];
  }

  private get period(): Period {
    return this.chosenPeriod ?? this.config.period ?? "months";
  }

  protected override query(): { days?: number } {
    return { days: PERIODS[this.period] };
  }

  protected renderData(trends: Trends, home: Home): TemplateResult {
    const { t } = this.voice;
    const periods = periodNames().map((period): [Period, string] => [
      period,
      t(`period.${period}`),
    ]);
    const measures = this.inOrder(trends.measures);
    return html`
      ${this.renderHeader(home)}
      ${choice(t("editor.period"), periods, this.period, (period) => {
        [this.chosenPeriod, this.picked] = [period, undefined];
      })}
      ${
        measures.length
          ? this.renderCharts(trends, measures)
          : empty(mdiChartTimelineVariant, t("trends.empty"), t("trends.empty.more"))
      }
    `;
  }

  private renderCharts(trends: Trends, measures: Measure[]): TemplateResult {
    const { t } = this.voice;
    const { start, end, step_days: stepDays } = trends;
    const date = this.picked && start <= this.picked && this.picked <= end && this.picked;
    const step = date ? Math.floor(daysBetween(start, date) / stepDays) : undefined;
    const pick = (to: number): void => {
      this.picked = addDays(start, to * stepDays);
    };
    const isCut = !this.config.figures?.length && measures.length > SHOWN_AT_FIRST;
    const shown = isCut && !this.showsAll ? measures.slice(0, SHOWN_AT_FIRST) : measures;
    return html`
      <div class="legend" aria-hidden="true">
        <span><i class="key-line"></i>${t(stepDays > 1 ? "trends.weekly" : "trends.daily")}</span>
        <span><i class="key-band"></i>${t("trends.usual")}</span>
        <span><i class="flag"></i>${t("trends.change")}</span>
      </div>
      <div class="charts">${shown.map((each) => chart(trends, each, step, pick, this.voice))}</div>
      ${
        isCut
          ? html`<button
              class="quiet"
              aria-expanded=${this.showsAll}
              @click=${() => (this.showsAll = !this.showsAll)}
            >
              ${t(this.showsAll ? "show_less" : "show_more")}
            </button>`
          : nothing
      }
    `;
  }

  /** What has changed comes first. */
  private inOrder(measures: Measure[]): Measure[] {
    const { figures } = this.config;
    if (figures?.length) return figures.flatMap((key) => measures.filter((m) => m.key === key));
    const steady = ({ changes }: Measure): number => Number(changes.length === 0);
    return [...measures].sort((a, b) => steady(a) - steady(b) || rankOf(a) - rankOf(b));
  }
}

function periodNames(): Period[] {
  return Object.keys(PERIODS) as Period[];
}
