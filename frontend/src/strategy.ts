/** The whole dashboard, made afresh from the homes that the user may see. */

import { html, LitElement, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Home } from "./api";
import { editorForm, HOME_FIELD } from "./base/editor";
import type { Hass } from "./base/hass";
import { type Words, wordsFor } from "./base/words";

export const EDITOR_TAG = "travel-patterns-dashboard-editor";

interface Config {
  home?: string;
}

function section(home: string | undefined, kinds: string[], span = 1): object {
  const cards = kinds.map((kind) => ({
    type: `custom:travel-patterns-${kind}`,
    grid_options: { columns: "full" },
    ...(home && { home }),
  }));
  return { type: "grid", cards, column_span: span };
}

function view(title: string, path: string, sections: object[]): object {
  return { type: "sections", title, path, max_columns: 2, sections };
}

function viewsOfOne(t: Words, home?: string): object[] {
  return [
    view(t("today"), "today", [section(home, ["now"]), section(home, ["day"])]),
    view(t("paths"), "paths", [section(home, ["paths"], 2)]),
    view(t("routine"), "routine", [section(home, ["routine"], 2)]),
    view(t("trends"), "trends", [section(home, ["trends", "report"], 2)]),
  ];
}

function viewsOfSeveral(t: Words, homes: Home[]): object[] {
  const everyone = homes.map(({ id }) => section(id, ["now"]));
  return [
    view(t("now"), "now", everyone),
    ...homes.map(({ id, name }) =>
      view(name, `home-${id.toLowerCase()}`, [
        section(id, ["now"]),
        section(id, ["day"]),
        section(id, ["paths", "routine", "trends", "report"], 2),
      ]),
    ),
  ];
}

export class DashboardStrategy extends HTMLElement {
  static async generate({ home }: Config, hass: Hass): Promise<object> {
    const t = wordsFor(hass.locale.language);
    const homes = home ? [] : await hass.callWS<Home[]>({ type: "travel_patterns/homes" });
    return { views: homes.length > 1 ? viewsOfSeveral(t, homes) : viewsOfOne(t, home) };
  }

  static getCreateSuggestions(): object {
    return { title: "Travel Patterns", icon: "mdi:home-heart" };
  }

  static getConfigElement(): HTMLElement {
    return document.createElement(EDITOR_TAG);
  }
}

/** Unlike a card, a strategy can't leave its form to Home Assistant. */
export class DashboardEditor extends LitElement {
  @property({ attribute: false }) hass?: Hass;
  @state() private config: Config = {};
  private readonly form = editorForm([HOME_FIELD], "editor.home.dashboard");

  setConfig(config: Config): void {
    this.config = config;
  }

  protected override render(): TemplateResult {
    return html`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${this.form.schema}
      .computeLabel=${this.form.computeLabel}
      .computeHelper=${this.form.computeHelper}
      @value-changed=${this.changed}
    ></ha-form>`;
  }

  private readonly changed = ({ detail }: CustomEvent<{ value: Config }>): void => {
    const init = { detail: { config: detail.value }, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent("config-changed", init));
  };
}
