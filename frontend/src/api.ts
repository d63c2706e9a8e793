/**
 * What the integration's websocket commands take and give.
 *
 * Every name and sentence arrives as plain text, worded in the request's `language`.
 */

/** Seconds since the Unix epoch. */
export type Moment = number;
/** A day on the home's clock, as 2027-01-04. */
export type IsoDate = string;

export type Status =
  "active" | "resting" | "asleep" | "out" | "visitors" | "away" | "needs_attention" | "cannot_see";
export type AlertType =
  | "wandering_started"
  | "inactivity"
  | "night_exit"
  | "long_bathroom_stay"
  | "long_outing"
  | "cannot_see";
export type Pattern = "direct" | "pacing" | "lapping" | "random";
export type Role = "bedroom" | "bathroom" | "kitchen" | "living" | "hall" | "entry" | "other";

export interface Span {
  start: Moment;
  end: Moment;
}

export interface Room {
  id: string;
  name: string;
  role: Role;
}

export interface Named {
  id: string;
  name: string;
}

/** `travel_patterns/homes` gives those that the user may read, loaded or not. */
export interface Home {
  /** The config entry's id. */
  id: string;
  name: string;
}

export interface Wording {
  language: string;
  /** Whether times within sentences have AM and PM. */
  hour12: boolean;
}

/**
 * `travel_patterns/subscribe` takes `view`, the view's query, the wording and `home`, which
 * defaults to the first that the user may read. It sends the whole view at once, and again
 * whenever that has changed.
 */
export interface Views {
  now: { query: Record<string, never>; data: Now };
  /** No date means today, and moves on at midnight. */
  day: { query: { date?: IsoDate }; data: Day };
  paths: { query: { date?: IsoDate }; data: Paths };
  routine: { query: Record<string, never>; data: Routine };
  /** So many days up to yesterday. None means all. */
  trends: { query: { days?: number }; data: Trends };
}

/** The subscription outlasts each of these. `no_home` also stands for one that may not be read. */
export type Obstacle = "no_home" | "not_loaded" | "unreadable";
export type Update<Data> = { obstacle: Obstacle; home?: Home } | { home: Home; data: Data };

export interface OpenAlert {
  type: AlertType;
  start: Moment;
  raised_at: Moment;
  reason: string;
  stage: "ringing" | "snoozed" | "acknowledged";
  answered_by: string | null;
  snoozed_until: Moment | null;
}

/** Comes at least every 30 seconds, so that silence can be shown as stale. */
export interface Now {
  time: Moment;
  status: Status;
  /** When they went to bed or out, or else when the status began. */
  since: Moment | null;
  /** Without the entity's lag. */
  last_seen: { time: Moment; room: string } | null;
  /** The latest of each, if the sensors allow it. */
  got_up: Moment | null;
  went_to_bed: Moment | null;
  /** Last night's, or so far in this one. */
  night_trips: number | null;
  alerts: OpenAlert[];
  /** Those that ended in the last 24 hours, the latest first. */
  recent_alerts: PastAlert[];
  has_failed: boolean;
  /** Names. */
  unavailable_sensors: string[];
  /** A sentence for each. */
  sensor_problems: string[];
  /** `some` if a contact can't be reached, or every contact has turned off some alert. */
  told: "everyone" | "some" | "nobody";
  /** Null once the routine has been learned. */
  learning: { days: number; of: number } | null;
  visitors_until: Moment | null;
  away_until: Moment | null;
  /** What the card's actions target. Null if the user may not control it, or it is disabled. */
  controls: Record<"alert" | "visitors" | "away" | "away_until", string | null>;
}

export interface PastAlert {
  type: AlertType;
  start: Moment;
  raised_at: Moment;
  /** Null while it is open. */
  ended_at: Moment | null;
  reason: string;
  answered_by: string | null;
}

interface OneDay extends Span {
  date: IsoDate;
  /** The earliest day with any data. */
  first_date: IsoDate;
  today: IsoDate;
  rooms: Room[];
}

/** Spans are cut at the present, but not at the day's ends. */
export interface Day extends OneDay {
  /** The room of the last movement, in order. None while out, away or unseen. */
  stays: (Span & { room: string })[];
  sleep: Span[];
  /** A time in bed may also end with an outage, or still be going on. */
  got_up: Moment[];
  went_to_bed: Moment[];
  night_trips: Span[];
  outings: Span[];
  visitors: Span[];
  away: Span[];
  /** It could not see, or was not running. */
  unseen: Span[];
  bouts: Span[];
  activities: (Span & Named)[];
  alerts: PastAlert[];
  /** From the four weeks before this day. Null with under three whole days. */
  usual: UsualDay | null;
}

export interface UsualDay {
  days: number;
  /** The common places, in minutes after midnight on the wall clock, with their share of it. */
  stretches: {
    from: number;
    to: number;
    share: number;
    place: { room: string } | "asleep" | "out";
  }[];
  /** Minutes after midnight. */
  got_up: number | null;
  went_to_bed: number | null;
}

export interface Walk extends Span {
  /** Room ids. */
  path: string[];
}

export interface Paths extends OneDay {
  /** Moves between two rooms, either way: on this day, and in the four weeks up to it. */
  links: { rooms: [string, string]; count: number; usual_count: number }[];
  /** Those of two rooms or more. */
  walks: (Walk & { pattern: Pattern })[];
  bouts: (Walk & { pattern: Pattern | null })[];
  /** False where the sensors are so slow that nearly all walks look direct. */
  shows_patterns: boolean;
}

export interface Activity extends Named {
  default_name: string;
  minutes_a_day: number;
  /** 24 figures. */
  minutes_by_hour: number[];
  /** From Monday. Null for a weekday that has not been seen. */
  minutes_by_weekday: (number | null)[];
  /** Whole hours, as from and to. One may run past midnight. */
  usual_hours: [number, number][];
}

export interface Routine {
  state: "learning" | "one_sensor" | "learned";
  activities: Activity[];
  /** The target of `rename_activity`. Null if the user may not control it. */
  control: string | null;
}

export interface Measure {
  /** A key of the daily figures. */
  key: string;
  /** An activity's. */
  name: string | null;
  /** One for each step. Null where it isn't known. */
  values: (number | null)[];
  /** The usual range at each step, from the days before it. */
  low: (number | null)[];
  high: (number | null)[];
  changes: { date: IsoDate; reason: string }[];
}

export interface Trends {
  start: IsoDate;
  end: IsoDate;
  /** 1, or 7 over long periods, where a value is the mean of a week's known days. */
  step_days: number;
  /** Those that were ever known in the period. */
  measures: Measure[];
}

/** `travel_patterns/report` takes `home`, the wording and these. */
export interface ReportQuery {
  start: IsoDate;
  end: IsoDate;
}

export interface Report {
  html: string;
  csv: string;
  /** For saving either, without its ending. */
  file_name: string;
}
