import { mdiCheck, mdiHomeHeart, mdiSleep } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Home, IsoDate, Moment, Now, OpenAlert } from "../../api";
import { addDays } from "../../base/calendar";
import type { Field } from "../../base/editor";
import type { CardConfig } from "../../base/home-card";
import { ALERT_ICONS, STATUS_ICONS } from "../../base/icons";
import { LiveCard } from "../../base/live-card";
import { badge, icon, lines } from "../../base/parts";
import { sharedStyles } from "../../base/styles";
import { facts, recentAlerts, warnings } from "./details";
import { headline, staleHeadline } from "./headline";
import { styles } from "./styles";

const STALE_AFTER_SECONDS = 75; // Updates come at least every 30.
const REDRAW_MS = 5000;
const LONGEST_AWAY_DAYS = 179;

interface Config extends CardConfig {
  hide_controls?: boolean;
}

export class NowCard extends LiveCard<"now", Config> {
  static override styles = [sharedStyles, styles];
  protected readonly view = "now";
  protected readonly icon = mdiHomeHeart;

  @state() private isPlanningAway = false;
  private timer?: number;

  protected static override fields(): Field[] {
    return [{ name: "hide_controls", selector: { boolean: {} } }];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = window.setInterval(this.redraw, REDRAW_MS);
    document.addEventListener("visibilitychange", this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.redraw);
  }

  private readonly redraw = (): void => this.requestUpdate();

  protected renderData(data: Now, home: Home): TemplateResult {
    // Counted on from the home's time, since the viewer's clock may be wrong.
    const age = Math.abs(Date.now() - this.receivedAt) / 1000;
    const now = data.time + age;
    const isStale = this.isLost || age > STALE_AFTER_SECONDS;
    const top = (isStale ? staleHeadline : headline)(data, now, this.voice);
    return html`
      <div class="hero ${top.tone}">
        ${badge(top.tone, top.icon)}
        <div class="lines">
          <h2 class="secondary clipped">${this.config.name || home.name}</h2>
          <p class="sentence" role="status">${top.sentence}</p>
          <p class="seen">${top.detail}</p>
        </div>
      </div>
      ${data.alerts.length ? this.renderAlerts(data, now, isStale) : nothing}
      ${
        isStale
          ? nothing
          : html`${warnings(data, this.voice)} ${facts(data, now, this.voice)}
            ${recentAlerts(data, now, this.voice)}
            ${this.config.hide_controls ? nothing : this.renderControls(data, now)}`
      }
      ${this.renderFailure()}
    `;
  }

  private renderAlerts({ alerts, controls }: Now, now: Moment, isStale: boolean): TemplateResult {
    const { t } = this.voice;
    const answer = (action: string) => async () => {
      // The button is about to go, and the keyboard's place with it.
      this.renderRoot.querySelector<HTMLElement>(".alerts")?.focus();
      await this.act(`travel_patterns.${action}`, controls.alert);
    };
    const buttons = html`<div class="buttons">
      <button class="strong" @click=${answer("acknowledge")}>
        ${icon(mdiCheck)}${t("acknowledge")}
      </button>
      ${
        alerts.some(({ stage }) => stage === "ringing")
          ? html`<button @click=${answer("snooze")}>${icon(mdiSleep)}${t("snooze")}</button>`
          : nothing
      }
    </div>`;
    const needsAnswer = !isStale && alerts.some(({ stage }) => stage !== "acknowledged");
    const readOnly = html`<p class="secondary">${t("read_only")}</p>`;
    return html`<div class="alerts bad" tabindex="-1">
      ${alerts.map((alert) => this.renderAlert(alert, now))}
      ${needsAnswer ? (controls.alert ? buttons : readOnly) : nothing}
    </div>`;
  }

  private renderAlert(alert: OpenAlert, now: Moment): TemplateResult {
    const { t, format } = this.voice;
    const name = alert.answered_by ?? t("someone");
    const until = format.when(alert.snoozed_until ?? now, now);
    const answered = {
      ringing: nothing,
      snoozed: html`<p class="answer">${icon(mdiSleep)}${t("snoozed", { name, until })}</p>`,
      acknowledged: html`<p class="answer">${icon(mdiCheck)}${t("acknowledged", { name })}</p>`,
    };
    return html`<div class="stack">
      <div class="row">
        ${icon(ALERT_ICONS[alert.type])}
        <h3>${t(`alert.${alert.type}`)}</h3>
        <span class="secondary">${format.when(alert.raised_at, now)}</span>
      </div>
      <p role="alert">${alert.reason}</p>
      <p class="primary">${t(`advice.${alert.type}`)}</p>
      <div role="status">${answered[alert.stage]}</div>
    </div>`;
  }

  private renderControls(data: Now, now: Moment): TemplateResult | typeof nothing {
    const { controls, visitors_until: visit, away_until: away } = data;
    if (this.isPlanningAway) return this.renderAwayForm(data, now);
    const toggleVisit = (): unknown =>
      this.act(visit ? "switch.turn_off" : "switch.turn_on", controls.visitors);
    // Being away silences every alert, so one stray tap must not begin it.
    const toggleAway = (): unknown =>
      away ? this.act("switch.turn_off", controls.away) : this.planAway(true);
    const mayPlan = (away ? controls.away : controls.away_until) !== null;
    if (!controls.visitors && !mayPlan && !visit && !away) return nothing;
    return html`<div class="switches">
      ${this.renderSwitch("visitors", visit, now, controls.visitors !== null, toggleVisit)}
      ${this.renderSwitch("away", away, now, mayPlan, toggleAway)}
    </div>`;
  }

  private renderSwitch(
    kind: "visitors" | "away",
    until: Moment | null,
    now: Moment,
    isAllowed: boolean,
    toggle: () => unknown,
  ): TemplateResult {
    const { t, format } = this.voice;
    const word = (end: Moment): string =>
      kind === "away" ? format.date(format.calendar.dateOf(end)) : format.when(end, now);
    const state = until ? t("until", { time: word(until) }) : t("off");
    return html`<button
      id=${kind}
      role="switch"
      aria-checked=${until !== null}
      ?disabled=${!isAllowed}
      @click=${toggle}
    >
      ${icon(STATUS_ICONS[kind])}${lines(t(kind), state)}
    </button>`;
  }

  private renderAwayForm({ controls }: Now, now: Moment): TemplateResult {
    const { t, format } = this.voice;
    const today = format.calendar.dateOf(now);
    const submit = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const date = new FormData(event.target as HTMLFormElement).get("date") as IsoDate;
      if (await this.act("date.set_value", controls.away_until, { date })) {
        await this.planAway(false);
      }
    };
    return html`<form class="stack" @submit=${submit}>
      <label>
        <span class="primary">${t("away.until")}</span>
        <input
          name="date"
          type="date"
          required
          min=${today}
          max=${addDays(today, LONGEST_AWAY_DAYS)}
          value=${addDays(today, 1)}
        />
      </label>
      <p class="secondary">${t("away.means")}</p>
      <div class="buttons">
        <button type="button" @click=${() => this.planAway(false)}>${t("cancel")}</button>
        <button class="strong">${t("away.confirm")}</button>
      </div>
    </form>`;
  }

  private async planAway(isPlanning: boolean): Promise<void> {
    this.isPlanningAway = isPlanning;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(isPlanning ? "input" : "#away")?.focus();
  }
}
