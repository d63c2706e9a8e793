import type { Connection, MessageBase } from "home-assistant-js-websocket";

/** The part of Home Assistant's `hass` object that the cards use. */
export interface Hass {
  connection: Connection;
  config: { time_zone: string };
  locale: {
    language: string;
    time_format: "language" | "system" | "12" | "24";
    date_format: string;
    number_format: string;
    first_weekday: string;
  };
  callWS<Result>(message: MessageBase): Promise<Result>;
  callService(
    domain: string,
    service: string,
    data: object,
    target: { entity_id: string },
    notifyOnError: boolean,
  ): Promise<unknown>;
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, values?: object) => string>;
}

/** What a failed call rejects with, unless the connection was lost. */
export interface Refusal {
  code?: string | number;
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: object;
}
