import { css } from "lit";

/** Colour goes on shapes alone. Text keeps the theme's colours, and so its contrast. */
export const sharedStyles = css`
  :host {
    display: block;
    container-type: inline-size;
    --ink: var(--primary-text-color);
    --paper: var(--ha-card-background, var(--card-background-color));
    --soft: color-mix(in srgb, var(--ink) 6%, transparent);
    --rule: color-mix(in srgb, var(--ink) 12%, transparent);
    --faint: color-mix(in srgb, var(--ink) 72%, transparent);
    --tone: var(--primary-color);
  }
  .good {
    --tone: var(--green-color);
  }
  .calm {
    --tone: var(--primary-color);
  }
  .night {
    --tone: #6f74dd;
  }
  .warn {
    --tone: #e07b00;
  }
  .bad {
    --tone: var(--red-color);
  }
  .plain {
    --tone: #8a8f98;
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding: 16px;
    font-size: 14px;
    line-height: 20px;
    overflow-wrap: anywhere;
  }
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }
  h2 {
    font-size: 16px;
    font-weight: 500;
  }
  h3,
  .primary {
    font-weight: 500;
  }
  .secondary {
    color: var(--faint);
    font-size: 13px;
    font-weight: 400;
    line-height: 18px;
  }
  .clipped {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lines {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    text-align: start;
  }
  .header,
  .row {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: currentColor;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    color: var(--tone);
  }
  .row .badge {
    width: 34px;
    height: 34px;
  }
  .row .badge .icon {
    width: 19px;
  }
  .note {
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
  }
  .note > .icon {
    width: 20px;
    height: 20px;
    color: var(--tone);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 16px 12px 20px;
  }
  .empty .primary {
    margin-bottom: 2px;
    font-size: 16px;
  }
  .empty .lines {
    max-width: 40ch;
    text-align: center;
  }
  .loading {
    height: 160px;
    border-radius: 12px;
    background: var(--soft);
  }

  button,
  input {
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--soft);
    color: var(--ink);
    font: inherit;
  }
  input {
    min-width: 0;
    border-color: color-mix(in srgb, var(--ink) 45%, transparent);
    background: none;
    font-size: 16px; /* or an iPhone zooms in */
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    font-weight: 500;
    overflow-wrap: normal;
    cursor: pointer;
    transition: background-color 0.15s;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 100vmax var(--soft);
    }
  }
  button.strong {
    background: color-mix(in srgb, var(--tone) 72%, black);
    color: white;
  }
  button.round {
    flex: none;
    width: 40px;
    min-height: 40px;
    padding: 0;
    border-radius: 50%;
    background: none;
  }
  button.quiet {
    background: none;
    color: var(--faint);
  }
  button:disabled,
  button[aria-disabled="true"] {
    box-shadow: none;
    opacity: 0.4;
    cursor: default;
  }
  :focus-visible,
  .date:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
  label {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .choice {
    display: flex;
    padding: 3px;
    border-radius: 12px;
    background: var(--soft);
  }
  .choice button {
    flex: 1 1 auto;
    min-height: 36px;
    padding: 0 12px;
    border-radius: 9px;
    background: none;
    color: var(--faint);
    font-size: 13px;
    font-weight: 400;
    white-space: nowrap;
  }
  @container (width < 400px) {
    .choice button {
      padding: 0 6px;
    }
  }
  .choice [aria-pressed="true"] {
    border-color: var(--rule);
    background: var(--paper);
    color: var(--ink);
    font-weight: 500;
  }
  .stepper {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: 20px;
    background: var(--soft);
  }
  .date {
    position: relative;
    min-width: 72px;
    border-radius: 8px;
    font-weight: 500;
    line-height: 40px;
    text-align: center;
  }
  .date input {
    position: absolute;
    inset: 0;
    width: 100%;
    min-height: 0;
    padding: 0;
    opacity: 0;
    cursor: pointer;
  }
  .scrubber {
    position: absolute;
    inset: 0;
    border-radius: 4px;
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .axis {
    position: relative;
    height: 16px;
    color: var(--faint);
    font-size: 11px;
    line-height: 16px;
    white-space: nowrap;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    color: var(--faint);
    font-size: 12px;
  }
  .legend > * {
    display: inline-flex;
    align-items: center;
    gap: 6px;
  }
  .legend i {
    width: 14px;
    height: 10px;
    border-radius: 2px;
  }
  @media (prefers-reduced-motion) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
  @media (forced-colors: active) {
    .chart,
    .legend i {
      forced-color-adjust: none;
    }
    [aria-pressed="true"],
    [aria-checked="true"] {
      outline: 2px solid Highlight;
    }
  }
`;
