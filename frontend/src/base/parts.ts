/** The small pieces that the cards are made of. */

import { html, nothing, type TemplateResult } from "lit";

export type Tone = "good" | "calm" | "night" | "warn" | "bad" | "plain";

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function badge(tone: Tone, path: string): TemplateResult {
  return html`<span class="badge ${tone}">${icon(path)}</span>`;
}

export function lines(primary: unknown, secondary?: unknown): TemplateResult {
  return html`<span class="lines">
    <span class="primary">${primary}</span>
    ${secondary ? html`<span class="secondary">${secondary}</span>` : nothing}
  </span>`;
}

export function header(
  path: string,
  title: string,
  subtitle?: string,
  aside?: TemplateResult,
): TemplateResult {
  return html`<div class="header">
    ${badge("calm", path)}
    <div class="lines">
      <h2>${title}</h2>
      ${subtitle ? html`<span class="secondary clipped">${subtitle}</span>` : nothing}
    </div>
    ${aside}
  </div>`;
}

export function note(tone: Tone, path: string, text: string, more?: unknown): TemplateResult {
  return html`<div class="note ${tone}">${icon(path)}${more ? lines(text, more) : text}</div>`;
}

export function empty(
  path: string,
  title: string,
  more: string,
  tone: Tone = "plain",
): TemplateResult {
  return html`<div class="empty" role="status">${badge(tone, path)}${lines(title, more)}</div>`;
}

/** Off, it stays focusable, or the keyboard's place would be lost at the end of a range. */
export function iconButton(
  path: string,
  label: string,
  press: () => void,
  isOff = false,
): TemplateResult {
  return html`<button
    type="button"
    class="round"
    aria-label=${label}
    title=${label}
    aria-disabled=${isOff}
    @click=${press}
  >
    ${icon(path)}
  </button>`;
}

export function choice<Value>(
  label: string,
  options: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="choice" role="group" aria-label=${label}>
    ${options.map(
      ([value, text]) =>
        html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${text}
        </button>`,
    )}
  </div>`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(3)}%`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
