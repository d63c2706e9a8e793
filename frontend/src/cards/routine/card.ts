import { mdiCalendarSyncOutline, mdiPencilOutline, mdiSchoolOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Activity, Home, Routine } from "../../api";
import { MINUTE } from "../../base/calendar";
import type { Field } from "../../base/editor";
import type { CardConfig } from "../../base/home-card";
import { hourAxis } from "../../base/hours";
import { LiveCard } from "../../base/live-card";
import { choice, empty, iconButton, lines, percent } from "../../base/parts";
import { sharedStyles } from "../../base/styles";
import { pageWords } from "../../base/words";
import { hourBars } from "./bars";
import { styles } from "./styles";

const SPANS = ["day", "week"] as const;
const MOST_USUAL_TIMES = 2; // More are no habit, and the bars show them.
const LONGEST_NAME = 100;

interface Config extends CardConfig {
  span?: (typeof SPANS)[number];
}

export class RoutineCard extends LiveCard<"routine", Config> {
  static override styles = [sharedStyles, styles];
  protected readonly view = "routine";
  protected readonly icon = mdiCalendarSyncOutline;

  @state() private chosenSpan?: Config["span"];
  /** An activity's id. */
  @state() private renaming?: string;

  protected static override fields(): Field[] {
    const options = SPANS.map((value) => ({ value, label: pageWords()(value) }));
    return [{ name: "span", selector: { select: { options } } }];
  }

  private get span(): Config["span"] {
    return this.chosenSpan ?? this.config.span ?? "day";
  }

  protected renderData({ state, activities, control }: Routine, home: Home): TemplateResult {
    const { t } = this.voice;
    if (!activities.length) {
      const why = state === "one_sensor" ? state : "learning";
      const body = empty(mdiSchoolOutline, t(`routine.${why}`), t(`routine.${why}.more`));
      return html`${this.renderHeader(home)}${body}`;
    }
    const spans = SPANS.map((span): [Config["span"], string] => [span, t(span)]);
    const switcher = choice(t("editor.span"), spans, this.span, (to) => (this.chosenSpan = to));
    const inOrder = [...activities].sort((a, b) => peakOf(a) - peakOf(b));
    return html`${this.renderHeader(home, switcher)}
      <ul>
        ${repeat(
          inOrder,
          ({ id }) => id,
          (activity) => this.renderActivity(activity, control),
        )}
      </ul>
      <p class="secondary">${t("routine.how")}</p>`;
  }

  private renderActivity(activity: Activity, control: string | null): TemplateResult {
    const { t, format } = this.voice;
    const { id, name, minutes_a_day: minutes, usual_hours: usual } = activity;
    const hours = (usual.length > MOST_USUAL_TIMES ? [] : usual)
      .filter(([from, to]) => (to - from) % 24 !== 0)
      .map(([from, to]) => `${format.hour(from)}\u2060–\u2060${format.hour(to)}`);
    const summary = [
      t("routine.a_day", { time: format.duration(minutes * MINUTE) }),
      hours.join(", "),
    ];
    const pencil = iconButton(
      mdiPencilOutline,
      t("rename", { name }),
      () => void this.edit(id, true),
    );
    return html`<li data-id=${id}>
      ${
        this.renaming === id
          ? this.renderForm(activity, control)
          : html`<div class="row">
              ${lines(name, summary.filter(Boolean).join(" · "))}${control ? pencil : nothing}
            </div>`
      }
      ${this.span === "week" ? this.renderWeek(activity) : this.renderDay(activity)}
    </li>`;
  }

  private renderDay({ minutes_by_hour: minutes }: Activity): TemplateResult {
    return html`<div class="chart">
      ${hourBars(minutes, Math.max(...minutes))}${hourAxis(this.voice.format)}
    </div>`;
  }

  private renderWeek({ minutes_by_weekday: totals }: Activity): TemplateResult {
    const { format } = this.voice;
    const most = Math.max(1, ...totals.map((total) => total ?? 0));
    return html`<div class="chart week">
      ${format.weekdays.map((day) => {
        const total = totals[day] ?? null;
        return html`<div>
          <div class="column"><i style="height: ${percent((total ?? 0) / most)}"></i></div>
          <div class="axis">${format.weekday(day)}</div>
          <div class="axis">${total === null ? "–" : format.roughDuration(total * MINUTE)}</div>
        </div>`;
      })}
    </div>`;
  }

  private renderForm({ id, name, default_name }: Activity, control: string | null): TemplateResult {
    const { t } = this.voice;
    const save = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const typed = new FormData(event.target as HTMLFormElement).get("name");
      // An untouched default must go on following the reader's language and the room's name.
      const data = { activity: id, name: typed === default_name ? "" : typed };
      if (await this.act("travel_patterns.rename_activity", control, data)) {
        await this.edit(id, false);
      }
    };
    const escape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") void this.edit(id, false);
    };
    return html`<form class="stack" @submit=${save} @keydown=${escape}>
      <input
        name="name"
        aria-label=${t("editor.name")}
        value=${name}
        placeholder=${default_name}
        maxlength=${LONGEST_NAME}
        autocomplete="off"
      />
      ${this.renderFailure()}
      <div class="buttons">
        <button type="button" @click=${() => this.edit(id, false)}>${t("cancel")}</button>
        <button class="strong">${t("save")}</button>
      </div>
    </form>`;
  }

  private async edit(id: string, isOpen: boolean): Promise<void> {
    this.renaming = isOpen ? id : undefined;
    this.failure = undefined;
    await this.updateComplete;
    const item = this.renderRoot.querySelector(`[data-id="${CSS.escape(id)}"]`);
    item?.querySelector("input")?.select();
    item?.querySelector<HTMLElement>("input, button")?.focus();
  }
}

/** The busiest hour, in a day that begins at five in the morning. */
function peakOf({ minutes_by_hour: minutes }: Activity): number {
  return (minutes.indexOf(Math.max(...minutes)) + 19) % 24;
}
