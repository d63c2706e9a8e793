import { css } from "lit";

export const styles = css`
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    align-items: end;
    gap: 12px 32px;
  }
  form[aria-busy="true"] button {
    opacity: 0.6;
    cursor: progress;
  }
  form .row {
    gap: 8px;
  }
  input {
    padding: 0 10px;
  }
  dialog {
    width: min(900px, 100vw);
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: env(safe-area-inset-top) 0 0;
    border: 0;
    background: var(--card-background-color);
    color: var(--ink);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 55%);
  }
  .tools {
    gap: 8px;
    padding: 10px 12px;
    border-bottom: 1px solid var(--rule);
  }
  .tools .round {
    margin-inline-start: auto;
  }
  iframe {
    flex: 1;
    border: 0;
    background: white;
    color-scheme: light;
  }
`;
