import type { IsoDate, Moment } from "../api";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A date has no zone, so its arithmetic is done in UTC. */
export function addDays(date: IsoDate, days: number): IsoDate {
  return new Date(Date.parse(date) + days * DAY * 1000).toISOString().slice(0, 10);
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (Date.parse(to) - Date.parse(from)) / (DAY * 1000);
}

/** The home's wall clock, wherever the viewer is. */
export class Calendar {
  private readonly clock: Intl.DateTimeFormat;

  constructor(timeZone: string) {
    // Swedish writes a time as ISO 8601 does.
    this.clock = new Intl.DateTimeFormat("sv", {
      timeZone,
      dateStyle: "short",
      timeStyle: "medium",
    });
  }

  dateOf(moment: Moment): IsoDate {
    return this.clock.format(moment * 1000).slice(0, 10);
  }

  /** Counts from the date's midnight as the wall clock does, also when the clocks change. */
  momentOf(date: IsoDate, minutes: number): Moment {
    const wall = Date.parse(date) / 1000 + minutes * MINUTE;
    return wall - this.offsetAt(wall - this.offsetAt(wall));
  }

  private offsetAt(moment: Moment): number {
    const wall = Date.parse(`${this.clock.format(moment * 1000).replace(" ", "T")}Z`) / 1000;
    return wall - Math.floor(moment);
  }
}
