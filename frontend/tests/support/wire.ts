import type { Page, WebSocketRoute } from "@playwright/test";
import type { Home, Update, Views } from "../../src/api";

type View = keyof Views;

interface Message {
  id: number;
  type: string;
  view?: View;
  event?: { home: Home; data: unknown };
}

/** The websocket between a page and Home Assistant, which a test can cut, stall or speak into. */
export class Wire {
  /** All that the integration has sent. */
  heard = "";
  /** While it is set, nothing gets through, and the page doesn't know. */
  isStalled = false;
  /** So many subscriptions are refused, as by a Home Assistant that is still starting. */
  refusals = 0;
  private isCut = false;
  private socket?: WebSocketRoute;
  private readonly latest = new Map<View, Message>();
  private readonly staged = new Set<View>();

  async attach(page: Page): Promise<void> {
    await page.routeWebSocket("**/api/websocket", async (socket) => {
      if (this.isCut) return socket.close();
      this.socket = socket;
      const server = socket.connectToServer();
      const views = new Map<number, View | undefined>();
      socket.onMessage((text) => {
        const { id, type, view } = JSON.parse(text.toString()) as Message;
        if (type.startsWith("travel_patterns/")) views.set(id, view);
        if (view && this.refusals-- > 0) {
          const error = { code: "unknown_command", message: "Unknown command." };
          socket.send(JSON.stringify({ id, type: "result", success: false, error }));
        } else {
          server.send(text);
        }
      });
      server.onMessage((text) => {
        for (const message of [JSON.parse(text.toString()) as Message | Message[]].flat()) {
          if (views.has(message.id)) this.heard += JSON.stringify(message);
          const view = message.type === "event" ? views.get(message.id) : undefined;
          if (view) this.latest.set(view, message);
          if (view && (this.isStalled || this.staged.has(view))) continue;
          socket.send(JSON.stringify(message));
        }
      });
    });
  }

  async cut(): Promise<void> {
    this.isCut = true;
    await this.socket?.close();
  }

  mend(): void {
    this.isCut = this.isStalled = false;
  }

  /** The view as Home Assistant last sent it. */
  data<V extends View>(view: V): Views[V]["data"] {
    return this.latest.get(view)?.event?.data as Views[V]["data"];
  }

  /** Shows a state that would take a real home hours to reach: the last real one, with changes. */
  stage<V extends View>(view: V, changes: Partial<Views[V]["data"]> | Update<never>): void {
    const message = this.latest.get(view);
    const data = { ...this.data(view), ...changes };
    const event = "obstacle" in changes ? changes : { ...message?.event, data };
    this.staged.add(view);
    this.socket?.send(JSON.stringify({ ...message, event }));
  }
}
