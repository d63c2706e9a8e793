/** What the owner does in Home Assistant, through its own API. */

import WebSocket from "ws";
import type { Home } from "../../src/api";

export const ADDRESS = process.env.HOME_ASSISTANT ?? "";
export const GROUPS = {
  Demo: ["system-admin"],
  Relative: ["system-users"],
  Viewer: ["system-read-only"],
  Outsider: [],
};
export type User = keyof typeof GROUPS;

interface Flow {
  flow_id: string;
  step_id: string;
  data_schema?: { options: [string, string][] }[];
  result?: unknown;
}

export interface State {
  entity_id: string;
  state: string;
  attributes: Record<string, unknown>;
}

const CLIENT = { client_id: `${ADDRESS}/` };

async function send<Result>(path: string, init: RequestInit): Promise<Result> {
  const response = await fetch(ADDRESS + path, { method: "POST", ...init });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Result;
}

/** The demo trusts this computer, and only asks who it is. */
export async function logIn(user: User): Promise<{ access_token: string } | undefined> {
  const start = { ...CLIENT, handler: ["trusted_networks", null], redirect_uri: CLIENT.client_id };
  let flow = await send<Flow>("/auth/login_flow", { body: JSON.stringify(start) });
  if (flow.data_schema) {
    const id = flow.data_schema[0]?.options.find(([, name]) => name === user)?.[0];
    if (!id) return undefined;
    const body = JSON.stringify({ ...CLIENT, user: id });
    flow = await send<Flow>(`/auth/login_flow/${flow.flow_id}`, { body });
  } else if (user !== "Demo") {
    return undefined;
  }
  const grant = { ...CLIENT, grant_type: "authorization_code", code: flow.result as string };
  return send("/auth/token", { body: new URLSearchParams(grant) });
}

export class Owner {
  private constructor(private readonly token: string) {}

  static async arrive(): Promise<Owner> {
    return new Owner((await logIn("Demo"))?.access_token ?? "");
  }

  rest<Result>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<Result> {
    const headers = { Authorization: `Bearer ${this.token}` };
    return send(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
  }

  command<Result>(type: string, fields: object = {}): Promise<Result> {
    const socket = new WebSocket(`${ADDRESS.replace("http", "ws")}/api/websocket`);
    const replies: Record<string, object | undefined> = {
      auth_required: { type: "auth", access_token: this.token },
      auth_ok: { id: 1, type, ...fields },
    };
    return new Promise((resolve, reject) => {
      socket.on("error", reject).on("message", (text: Buffer) => {
        const message = JSON.parse(text.toString()) as Answer<Result>;
        const reply = replies[message.type];
        if (reply) {
          socket.send(JSON.stringify(reply));
          return;
        }
        socket.close();
        if (message.success) resolve(message.result);
        else reject(new Error(text.toString()));
      });
    });
  }

  async act(action: string, data: object): Promise<void> {
    await this.rest(`services/${action.replace(".", "/")}`, data);
  }

  async state(entity: string): Promise<State> {
    return this.rest(`states/${entity}`);
  }

  async report(sensor: string, ...states: string[]): Promise<void> {
    for (const state of states) await this.rest(`states/binary_sensor.${sensor}`, { state });
  }

  /** Tests walk little in the demo's flat, or their steps would add up to wandering. */
  async walk(...rooms: string[]): Promise<void> {
    for (const room of rooms) await this.report(`${room}_motion`, "on", "off");
  }

  async renameRoom(id: string, name: string): Promise<void> {
    await this.command("config/area_registry/update", { area_id: id, name });
  }

  /** With two motion sensors and a door that are named after it, and no contact. */
  async addHome(name: string): Promise<string> {
    const sensors = ["one_motion", "two_motion", "door"].map(
      (end) => `${name.toLowerCase()}_${end}`,
    );
    for (const sensor of sensors) await this.report(sensor, "off");
    const ids = sensors.map((sensor) => `binary_sensor.${sensor}`);
    const answers: Record<string, object> = {
      user: { name, motion_sensors: ids.slice(0, 2) },
      more_sensors: { exit_doors: ids.slice(2) },
    };
    const flows = "config/config_entries/flow";
    let flow = await this.rest<Flow>(flows, { handler: "travel_patterns" });
    while (!flow.result) {
      flow = await this.rest<Flow>(`${flows}/${flow.flow_id}`, answers[flow.step_id] ?? {});
    }
    return (flow.result as { entry_id: string }).entry_id;
  }

  homes(): Promise<Home[]> {
    return this.command("travel_patterns/homes");
  }

  async removeAddedHomes(): Promise<void> {
    for (const { id } of (await this.homes()).slice(1)) {
      await this.rest(`config/config_entries/entry/${id}`, undefined, "DELETE");
    }
    await this.act("travel_patterns.erase_removed", {});
  }

  /** Returns its path. */
  async addDashboard(config: object): Promise<string> {
    const path = `test-${Date.now()}`;
    const listing = { url_path: path, title: "Test", show_in_sidebar: false };
    await this.command("lovelace/dashboards/create", listing);
    await this.command("lovelace/config/save", { url_path: path, config });
    return `/${path}`;
  }
}

interface Answer<Result> {
  type: string;
  success: boolean;
  result: Result;
}
