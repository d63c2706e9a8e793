/** Defines the cards and the dashboard, and lists them in Home Assistant's pickers. */

import { pageWords } from "./base/words";
import { DayCard } from "./cards/day/card";
import { NowCard } from "./cards/now/card";
import { PathsCard } from "./cards/paths/card";
import { ReportCard } from "./cards/report/card";
import { RoutineCard } from "./cards/routine/card";
import { TrendsCard } from "./cards/trends/card";
import { DashboardEditor, DashboardStrategy, EDITOR_TAG } from "./strategy";

declare global {
  interface Window {
    customCards?: object[];
    customStrategies?: object[];
  }
}

const CARDS = [
  ["now", NowCard],
  ["day", DayCard],
  ["paths", PathsCard],
  ["routine", RoutineCard],
  ["trends", TrendsCard],
  ["report", ReportCard],
] as const;

// The texts are getters, since the user's language isn't known yet.
for (const [kind, card] of CARDS) {
  customElements.define(`travel-patterns-${kind}`, card);
  (window.customCards ??= []).push({
    type: `travel-patterns-${kind}`,
    preview: true,
    get name() {
      return `Travel Patterns: ${pageWords()(kind)}`;
    },
    get description() {
      return pageWords()(`${kind}.about`);
    },
  });
}

customElements.define(EDITOR_TAG, DashboardEditor);
customElements.define("ll-strategy-dashboard-travel-patterns", DashboardStrategy);
(window.customStrategies ??= []).push({
  type: "travel-patterns",
  strategyType: "dashboard",
  name: "Travel Patterns",
  get description() {
    return pageWords()("dashboard.about");
  },
});
