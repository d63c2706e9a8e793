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
    line-height: 28px;
  }
  .tracks {
    position: relative;
    border-inline-end: 1px solid var(--rule);
    direction: ltr;
  }
  .lane {
    position: relative;
    display: block;
    width: 100%;
    height: 28px;
  }
  .lane + .lane {
    box-shadow: 0 -1px var(--soft);
  }
  .lane b {
    position: absolute;
    top: 4px;
    bottom: 4px;
    container-type: inline-size;
    overflow: hidden;
    background: color-mix(in srgb, var(--tone) 22%, var(--paper));
    box-shadow: inset 1px 0 color-mix(in srgb, var(--tone) 70%, var(--paper));
    font-size: 10px;
    font-weight: 400;
  }
  .lane b span {
    display: none;
    padding: 0 2px 0 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container (width > 44px) {
    .lane b span {
      display: block;
    }
  }
  .actual {
    fill: var(--tone);
  }
  .usual {
    fill: color-mix(in srgb, var(--ink) 30%, transparent);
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
    height: 5px;
    background: color-mix(in srgb, var(--ink) 30%, transparent);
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
