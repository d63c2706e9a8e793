import { html, type TemplateResult } from "lit";
import { clamp } from "./parts";

interface Scrubbing {
  label: string;
  /** What a screen reader says of the position. */
  text: string;
  value: number;
  /** The value at the right edge. That at the left is 0. */
  end: number;
  /** How far an arrow key goes. Page Up and Page Down go six times as far. */
  step: number;
  move: (value: number) => void;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -6,
  PageUp: 6,
  Home: -Infinity,
  End: Infinity,
};

/** Lies over a chart, and picks a place in it by finger, mouse or keys. */
export function scrubber({ label, text, value, end, step, move }: Scrubbing): TemplateResult {
  const point = (event: MouseEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    move(Math.round(clamp((event.clientX - left) / width, 0, 1) * end));
  };
  const press = (event: KeyboardEvent): void => {
    const steps = STEPS[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    move(clamp(value + steps * step, 0, end));
  };
  return html`<div
    class="scrubber"
    role="slider"
    tabindex="0"
    aria-label=${label}
    aria-valuemin="0"
    aria-valuemax=${end}
    aria-valuenow=${value}
    aria-valuetext=${text}
    @click=${point}
    @pointermove=${(event: PointerEvent) => {
      if (event.buttons) point(event);
    }}
    @keydown=${press}
  ></div>`;
}
