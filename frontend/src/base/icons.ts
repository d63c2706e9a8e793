import {
  mdiAccountMultiple,
  mdiBagSuitcase,
  mdiBed,
  mdiBedOutline,
  mdiClockAlertOutline,
  mdiDoor,
  mdiDoorOpen,
  mdiEyeOff,
  mdiFloorPlan,
  mdiHomeExportOutline,
  mdiAlert,
  mdiShoePrint,
  mdiShower,
  mdiSilverwareForkKnife,
  mdiSofa,
  mdiSofaSingleOutline,
  mdiSwapHorizontal,
  mdiTimerSand,
  mdiWalk,
} from "@mdi/js";
import type { AlertType, Role, Status } from "../api";

export const STATUS_ICONS: Record<Status, string> = {
  active: mdiWalk,
  resting: mdiSofa,
  asleep: mdiBed,
  out: mdiHomeExportOutline,
  visitors: mdiAccountMultiple,
  away: mdiBagSuitcase,
  needs_attention: mdiAlert,
  cannot_see: mdiEyeOff,
};

export const ALERT_ICONS: Record<AlertType, string> = {
  wandering_started: mdiSwapHorizontal,
  inactivity: mdiTimerSand,
  night_exit: mdiDoorOpen,
  long_bathroom_stay: mdiShower,
  long_outing: mdiClockAlertOutline,
  cannot_see: mdiEyeOff,
};

export const ROLE_ICONS: Record<Role, string> = {
  bedroom: mdiBedOutline,
  bathroom: mdiShower,
  kitchen: mdiSilverwareForkKnife,
  living: mdiSofaSingleOutline,
  hall: mdiShoePrint,
  entry: mdiDoor,
  other: mdiFloorPlan,
};
