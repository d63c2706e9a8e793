/** The visual editors, as forms that Home Assistant draws. */

import { type Key, pageWords } from "./words";

export interface Field {
  name: "home" | "name" | "period" | "figures" | "span" | "hide_controls";
  selector: object;
}

export interface EditorForm {
  schema: Field[];
  computeLabel: (field: Field) => string;
  computeHelper: (field: Field) => string | undefined;
}

export const HOME_FIELD: Field = {
  name: "home",
  selector: { config_entry: { integration: "travel_patterns" } },
};

export function editorForm(schema: Field[], withoutHome: Key = "editor.home.card"): EditorForm {
  const t = pageWords();
  return {
    schema,
    computeLabel: ({ name }) => t(`editor.${name}`),
    computeHelper: ({ name }) => (name === "home" ? t(withoutHome) : undefined),
  };
}
