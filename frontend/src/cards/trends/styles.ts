import { css } from "lit";

export const styles = css`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 22px 32px;
  }
  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
  }
  .figure {
    font-size: 16px;
    font-weight: 500;
    white-space: nowrap;
  }
  .plot {
    position: relative;
    height: 84px;
    margin: 22px 0 4px;
    border-top: 1px dotted var(--rule);
    border-bottom: 1px solid var(--rule);
    direction: ltr;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .top {
    position: absolute;
    top: -17px;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    direction: ltr;
  }
  .band {
    fill: color-mix(in srgb, var(--tone) 18%, transparent);
  }
  .line {
    fill: none;
    stroke: var(--tone);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .points {
    stroke-width: 4;
  }
  .dot,
  .cursor,
  .change {
    position: absolute;
  }
  .dot {
    width: 10px;
    height: 10px;
    margin: -5px;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  .cursor,
  .change {
    top: 0;
    bottom: 0;
    border-left: 1px solid var(--faint);
  }
  .change {
    border-left: 1px dashed #e07b00;
  }
  .flag,
  .legend .flag,
  .change::before {
    content: "";
    display: block;
    flex: none;
    width: 11px;
    height: 11px;
    background: #e07b00;
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
  .change::before {
    margin: -5px 0 0 -6px;
  }
  .noticed {
    display: flex;
    align-items: baseline;
    gap: 8px;
    margin-top: 6px;
    font-size: 13px;
    line-height: 18px;
  }
  .noticed b {
    font-weight: 500;
  }
  .legend .key-line {
    height: 2px;
    background: var(--tone);
  }
  .key-band {
    background: color-mix(in srgb, var(--tone) 18%, transparent);
  }
`;
