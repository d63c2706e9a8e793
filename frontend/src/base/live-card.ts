import { mdiCloudOffOutline, mdiHomeAlertOutline } from "@mdi/js";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Home, Update, Views } from "../api";
import { type CardConfig, HomeCard } from "./home-card";
import { empty, header, note } from "./parts";
import { Subscription } from "./subscription";

type Data<View extends keyof Views> = Views[View]["data"];

/** A card that follows one view of a home for as long as it is on the page. */
export abstract class LiveCard<
  View extends keyof Views,
  Config extends CardConfig = CardConfig,
> extends HomeCard<Config> {
  protected abstract readonly view: View;
  protected abstract readonly icon: string;

  @state() protected latest?: Update<Data<View>>;
  @state() protected isLost = false;
  /** By the viewer's clock, in milliseconds. */
  protected receivedAt = 0;
  private subscription?: Subscription;
  private subscribedTo?: string;

  override setConfig(config: Config): void {
    if (config.home !== this.config.home) this.latest = undefined;
    super.setConfig(config);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // What it showed before it left the page is no longer so.
    this.latest = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.subscription?.close();
    this.subscription = this.subscribedTo = undefined;
  }

  protected query(): Views[View]["query"] {
    return {};
  }

  protected abstract renderData(data: Data<View>, home: Home): TemplateResult;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const request = {
      type: "travel_patterns/subscribe",
      view: this.view,
      home: this.config.home || undefined,
      ...this.voice.format.wording,
      ...this.query(),
    };
    if (!this.isConnected || JSON.stringify(request) === this.subscribedTo) return;
    this.subscribedTo = JSON.stringify(request);
    this.subscription?.close();
    this.subscription = new Subscription(
      this.ha.connection,
      request,
      (update: Update<Data<View>>) => {
        [this.latest, this.isLost, this.receivedAt] = [update, false, Date.now()];
      },
      () => (this.isLost = true),
    );
  }

  protected override render(): TemplateResult {
    const { latest } = this;
    const body = latest && "data" in latest ? this.renderData(latest.data, latest.home) : undefined;
    return html`<ha-card>${body ?? this.renderNoData()}</ha-card>`;
  }

  protected renderHeader(home?: Home, aside?: TemplateResult): TemplateResult {
    const { t } = this.voice;
    const isStale = this.isLost && this.latest && "data" in this.latest;
    return html`${header(this.icon, t(this.view), this.config.name || home?.name, aside)}
    ${isStale ? html`<div role="status">${note("warn", mdiCloudOffOutline, t("stale"))}</div>` : nothing}`;
  }

  private renderNoData(): TemplateResult {
    const { t } = this.voice;
    let body: TemplateResult = html`<div
      class="loading"
      role="status"
      aria-label=${t("loading")}
    ></div>`;
    if (this.isLost) {
      body = empty(mdiCloudOffOutline, t("lost"), t("lost.more"), "warn");
    } else if (this.latest && "obstacle" in this.latest) {
      const { obstacle } = this.latest;
      body = empty(
        mdiHomeAlertOutline,
        t(`obstacle.${obstacle}`),
        t(`obstacle.${obstacle}.more`),
        "warn",
      );
    }
    return html`${this.renderHeader(this.latest?.home)}${body}`;
  }
}
