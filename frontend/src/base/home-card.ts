import { mdiAlertCircleOutline } from "@mdi/js";
import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { type EditorForm, editorForm, type Field, HOME_FIELD } from "./editor";
import { Format } from "./format";
import type { Hass, Refusal } from "./hass";
import { note } from "./parts";
import { sharedStyles } from "./styles";
import { type Words, wordsFor } from "./words";

export interface CardConfig {
  /** A config entry's id. */
  home?: string;
  name?: string;
}

/** What a card's parts need in order to word things. */
export interface Voice {
  t: Words;
  format: Format;
}

/** A card about one home. */
export abstract class HomeCard<Config extends CardConfig = CardConfig> extends LitElement {
  static override styles: CSSResultGroup = sharedStyles;

  @state() protected config = {} as Config;
  @state() protected voice!: Voice;
  @state() protected isBusy = false;
  @state() protected failure?: string;
  protected ha!: Hass;

  static getConfigForm(): EditorForm {
    return editorForm([HOME_FIELD, { name: "name", selector: { text: {} } }, ...this.fields()]);
  }

  protected static fields(): Field[] {
    return [];
  }

  /** It is set at every state change in the house, which must not redraw the card. */
  set hass(hass: Hass) {
    const old = this.ha as Hass | undefined;
    this.ha = hass;
    if (old?.locale !== hass.locale || old.config.time_zone !== hass.config.time_zone) {
      const format = new Format(hass.locale, hass.config.time_zone);
      this.voice = { t: wordsFor(hass.locale.language), format };
    }
  }

  setConfig(config: Config): void {
    this.config = config;
  }

  getCardSize(): number {
    return 7;
  }

  getGridOptions(): object {
    return { columns: 12, min_columns: 9 };
  }

  protected override shouldUpdate(): boolean {
    return (this.ha as Hass | undefined) !== undefined;
  }

  /** Do what the user asked for, and tell whether it worked. If not, the card says why. */
  protected async attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (this.isBusy) return false;
    [this.isBusy, this.failure] = [true, undefined];
    try {
      await work();
      return true;
    } catch (refusal) {
      this.failure = await this.explain(refusal as Refusal);
      return false;
    } finally {
      this.isBusy = false;
    }
  }

  /** Through an entity, so that Home Assistant checks the user's permission. */
  protected act(action: string, entity: string | null, data: object = {}): Promise<boolean> {
    const [domain = "", service = ""] = action.split(".");
    const target = { entity_id: entity ?? "none" };
    return this.attempt(() => this.ha.callService(domain, service, data, target, false));
  }

  protected renderFailure(): TemplateResult | typeof nothing {
    if (!this.failure) return nothing;
    return html`<div role="alert">${note("bad", mdiAlertCircleOutline, this.failure)}</div>`;
  }

  private async explain(refusal: Refusal): Promise<string> {
    const { translation_domain: domain, translation_key: key } = refusal;
    if (domain && key) {
      const localize = await this.ha.loadBackendTranslation("exceptions", domain);
      const path = `component.${domain}.exceptions.${key}.message`;
      const text = localize(path, refusal.translation_placeholders);
      if (text) return text;
    }
    return this.voice.t(refusal.code === "unauthorized" ? "not_allowed" : "failed");
  }
}
