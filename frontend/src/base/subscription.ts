import type { Connection, MessageBase } from "home-assistant-js-websocket";

const RETRY_MS = 5000;

/**
 * One live view. The connection's own resubscribing gives up without a word if Home Assistant is
 * back before the integration is, so this one keeps trying.
 */
export class Subscription {
  private attempt = 0;
  private retry?: number;
  private unsubscribe?: () => Promise<void>;

  constructor(
    private readonly connection: Connection,
    private readonly request: MessageBase,
    private readonly onMessage: (message: never) => void,
    private readonly onLost: () => void,
  ) {
    connection.addEventListener("ready", this.open);
    connection.addEventListener("disconnected", this.lose);
    if (connection.connected) this.open();
    else onLost();
  }

  close(): void {
    this.connection.removeEventListener("ready", this.open);
    this.connection.removeEventListener("disconnected", this.lose);
    this.unsubscribe?.().catch(() => undefined);
    this.forget();
  }

  private readonly open = (): void => {
    const attempt = this.forget();
    const receive = (message: never): void => {
      if (attempt === this.attempt) this.onMessage(message);
    };
    this.connection.subscribeMessage(receive, { ...this.request }, { resubscribe: false }).then(
      (unsubscribe) => {
        if (attempt === this.attempt) this.unsubscribe = unsubscribe;
        else unsubscribe().catch(() => undefined);
      },
      () => {
        if (attempt !== this.attempt) return;
        this.lose();
        this.retry = window.setTimeout(this.open, RETRY_MS);
      },
    );
  };

  private readonly lose = (): void => {
    this.forget();
    this.onLost();
  };

  /** After a reconnection, the old subscription's id may be another card's. */
  private forget(): number {
    clearTimeout(this.retry);
    this.unsubscribe = undefined;
    return ++this.attempt;
  }
}
