import { css } from "lit";

export const styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 14px 32px;
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
  }
  .round {
    margin-inline-end: -8px;
    color: var(--faint);
  }
  .bars,
  .column {
    display: block;
    width: 100%;
    height: 30px;
    border-bottom: 1px solid var(--rule);
    fill: var(--tone);
  }
  .week {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    text-align: center;
  }
  .column {
    display: flex;
    align-items: end;
    justify-content: center;
  }
  .column i {
    width: 62%;
    border-radius: 3px 3px 0 0;
    background: var(--tone);
  }
`;
