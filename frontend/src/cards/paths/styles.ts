import { css } from "lit";

export const styles = css`
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 32px;
  }
  @container (width > 680px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .map {
    position: relative;
    scroll-margin-top: 80px;
  }
  .links {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .links path {
    fill: none;
    stroke: color-mix(in srgb, var(--primary-color) 55%, var(--paper));
    vector-effect: non-scaling-stroke;
  }
  .replaying .links path {
    stroke: var(--rule);
  }
  .replaying .links .walked {
    stroke: var(--tone);
    stroke-width: 4;
  }
  .room,
  .walker {
    position: absolute;
    translate: -50% -50%;
  }
  .room {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: min(76% / var(--columns), 112px);
    gap: 1px;
    height: 60px;
    padding: 0 2px;
    border: 1px solid var(--rule);
    border-radius: 14px;
    background: color-mix(in srgb, var(--ink) 5%, var(--paper));
    font-size: 12px;
    transition: background-color 0.3s;
  }
  .room span {
    display: -webkit-box;
    overflow: hidden;
    line-height: 14px;
    text-align: center;
    hyphens: auto;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .room .icon {
    color: var(--faint);
  }
  .visited {
    border: 2px solid var(--tone);
  }
  .here {
    background: color-mix(in srgb, var(--tone) 20%, var(--paper));
  }
  .walker {
    min-width: 26px;
    margin: -26px 0 0 30px;
    padding: 0 4px;
    border: 2px solid var(--paper);
    border-radius: 13px;
    background: color-mix(in srgb, var(--tone) 72%, black);
    color: white;
    font-size: 12px;
    font-weight: 500;
    line-height: 22px;
    text-align: center;
    transition:
      left 0.4s,
      top 0.4s;
  }
  .hint {
    text-align: center;
  }
  .player {
    padding: 10px 6px 4px;
    border-radius: 12px;
    background: var(--soft);
  }
  .player .lines {
    padding-inline-start: 8px;
  }
  .player .row {
    gap: 6px;
  }
  .player input {
    flex: 1;
    padding: 0;
    accent-color: var(--tone);
  }
  .position {
    width: 42%;
    padding-inline-start: 4px;
  }
  ul {
    margin: 0 -8px;
  }
  li button {
    width: 100%;
    padding: 5px 8px;
    background: none;
  }
  li [aria-pressed="true"] {
    border-color: var(--rule);
    background: var(--soft);
  }
  li .secondary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
