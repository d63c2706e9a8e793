import { css } from "lit";

export const styles = css`
  .hero {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 4px 0;
  }
  .hero .badge {
    width: 64px;
    height: 64px;
  }
  .hero .icon {
    width: 36px;
    height: 36px;
  }
  .hero.bad .badge {
    background: var(--tone);
    color: white;
  }
  .sentence {
    font-size: 22px;
    font-weight: 500;
    line-height: 28px;
  }
  .seen {
    margin-top: 2px;
  }
  .alerts {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 14px;
    border: 1px solid color-mix(in srgb, var(--tone) 50%, transparent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 8%, transparent);
  }
  .alerts .row,
  .answer {
    display: flex;
    gap: 8px;
  }
  .alerts .row .icon {
    color: var(--tone);
  }
  .alerts h3 {
    flex: 1;
    font-size: 16px;
  }
  .alerts [role="status"]:not(:has(p)) {
    position: absolute;
  }
  .facts {
    display: flex;
    padding: 10px 0;
    border: 1px solid var(--rule);
    border-radius: 12px;
    text-align: center;
  }
  .facts div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    padding: 0 6px;
    hyphens: auto;
  }
  .facts div + div {
    border-inline-start: 1px solid var(--rule);
  }
  dd {
    font-size: 18px;
    font-weight: 500;
    line-height: 26px;
  }
  .switches {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .switches button {
    gap: 10px;
    padding: 8px 12px;
  }
  .switches .icon {
    color: var(--faint);
  }
  .switches [aria-checked="true"] {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 14%, transparent);
  }
  .switches [aria-checked="true"] .icon {
    color: var(--tone);
  }
  .switches [aria-checked="true"]:disabled {
    opacity: 1;
  }
`;
