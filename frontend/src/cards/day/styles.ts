import { css } from "lit";

export const styles = css`
  .timeline {
    display: grid;
    grid-template-columns: fit-content(28%) 1fr;
    gap: 2px 10px;
  }
  .labels {
    min-width: 0;
    color: var(--faint);
    font-size: 12px;
    line-height: 26px;
  }
  .tracks {
    position: relative;
    border-inline-end: 1px solid var(--rule);
    direction: ltr;
  }
  .tracks svg {
    position: relative;
    display: block;
    width: 100%;
    height: 26px;
  }
  .tracks svg:nth-of-type(odd) {
    background: color-mix(in srgb, var(--ink) 3%, transparent);
  }
  .actual {
    fill: var(--tone);
  }
  .usual {
    fill: color-mix(in srgb, var(--ink) 45%, transparent);
  }
  .tracks i,
  .tracks .hatched {
    position: absolute;
    top: 0;
    bottom: 0;
  }
  .tracks i {
    border-left: 1px solid var(--rule);
  }
  .tracks .cursor {
    margin: -3px 0 -3px -1px;
    border-left: 2px solid var(--ink);
  }
  .hatched {
    background: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--ink) 28%, transparent) 0 1px,
      transparent 1px 5px
    );
  }
  .key {
    background: var(--tone);
  }
  .legend .thin {
    height: 3px;
    background: color-mix(in srgb, var(--ink) 45%, transparent);
  }
  .moment,
  .hint {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 54px;
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--soft);
  }
  .moment b {
    font-size: 16px;
    font-weight: 500;
    white-space: nowrap;
  }
  ol {
    margin: -4px -8px -6px;
  }
  li button {
    width: 100%;
    padding: 5px 8px;
    background: none;
  }
  .time {
    white-space: nowrap;
  }
`;
