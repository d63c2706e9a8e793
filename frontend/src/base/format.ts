/** Times and numbers in the user's locale, on the home's clock. */

import type { IsoDate, Moment, Span, Wording } from "../api";
import { addDays, Calendar, DAY, daysBetween, HOUR, MINUTE } from "./calendar";
import type { Hass } from "./hass";

type Options = Intl.DateTimeFormatOptions;

const A_MONDAY = "2024-01-01";
// A locale that writes numbers as each of the profile's choices does.
const NUMBER_LOCALES: Record<string, string> = {
  comma_decimal: "en",
  decimal_comma: "de",
  space_comma: "fr",
  quote_decimal: "de-CH",
  system: navigator.language,
};

export class Format {
  readonly calendar: Calendar;
  readonly wording: Wording;
  private readonly language: string;
  private readonly formats = new Map<string, Intl.DateTimeFormat>();

  constructor(
    private readonly locale: Hass["locale"],
    private readonly timeZone: string,
  ) {
    const { language, time_format: choice } = locale;
    const habit = new Intl.DateTimeFormat(choice === "system" ? undefined : language, {
      hour: "numeric",
    }).resolvedOptions().hour12;
    this.language = language;
    this.wording = { language, hour12: choice === "12" || (choice !== "24" && habit === true) };
    this.calendar = new Calendar(timeZone);
  }

  time(moment: Moment): string {
    return this.using({ ...this.hours, minute: "2-digit" }, this.timeZone).format(moment * 1000);
  }

  /** With its day, unless that is the day of `now`. */
  when(moment: Moment, now: Moment): string {
    const date = this.calendar.dateOf(moment);
    const days = Math.abs(daysBetween(date, this.calendar.dateOf(now)));
    if (days === 0) return this.time(moment);
    const day = days < 6 ? this.date(date, { weekday: "short" }) : this.date(date);
    return `${day} ${this.time(moment)}`;
  }

  span({ start, end }: Span): string {
    const [from, to] = [this.time(start), this.time(end)];
    return from === to ? from : `${from} – ${to}`;
  }

  /** Minutes after midnight. */
  clock(minutes: number): string {
    return this.using({ ...this.hours, minute: "2-digit" }).format(minutes * MINUTE * 1000);
  }

  /** As short as an axis needs. */
  hour(hour: number): string {
    return this.wording.hour12
      ? this.using(this.hours).format(hour * HOUR * 1000)
      : this.clock(hour * 60);
  }

  date(date: IsoDate, options: Options = { day: "numeric", month: "short" }): string {
    return this.using(options).format(Date.parse(date));
  }

  fullDate(date: IsoDate): string {
    return this.date(date, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
  }

  /** Monday is 0. */
  weekday(index: number): string {
    return this.date(addDays(A_MONDAY, index), { weekday: "short" });
  }

  get weekdays(): number[] {
    const first = { saturday: 5, sunday: 6 }[this.locale.first_weekday] ?? 0;
    return [0, 1, 2, 3, 4, 5, 6].map((day) => (first + day) % 7);
  }

  ago(seconds: number): string {
    const format = new Intl.RelativeTimeFormat(this.language);
    if (seconds < 2 * HOUR) return format.format(-Math.floor(seconds / MINUTE), "minute");
    if (seconds < 2 * DAY) return format.format(-Math.floor(seconds / HOUR), "hour");
    return format.format(-Math.floor(seconds / DAY), "day");
  }

  /** Below days, in symbols that all five languages share. */
  duration(seconds: number): string {
    if (seconds >= 2 * DAY) {
      return this.number(Math.round(seconds / DAY), {
        style: "unit",
        unit: "day",
        unitDisplay: "long",
      });
    }
    if (seconds > 0 && seconds < MINUTE - 0.5) return `${Math.ceil(seconds)}\u00a0s`;
    const all = Math.round(seconds / MINUTE);
    const [hours, minutes] = [Math.floor(all / 60), all % 60];
    if (!hours) return `${minutes}\u00a0min`;
    return minutes ? `${hours}\u00a0h ${minutes}\u00a0min` : `${hours}\u00a0h`;
  }

  /** As short as a bar's label needs. */
  roughDuration(seconds: number): string {
    return seconds < HOUR ? this.duration(seconds) : `${this.number(seconds / HOUR)}\u00a0h`;
  }

  number(value: number, options: Intl.NumberFormatOptions = { maximumFractionDigits: 1 }): string {
    return value.toLocaleString(
      NUMBER_LOCALES[this.locale.number_format] ?? this.language,
      options,
    );
  }

  private get hours(): Options {
    return this.wording.hour12
      ? { hour: "numeric", hourCycle: "h12" }
      : { hour: "2-digit", hourCycle: "h23" };
  }

  /** Making a format takes far longer than using it. */
  private using(options: Options, timeZone = "UTC"): Intl.DateTimeFormat {
    const key = JSON.stringify([options, timeZone]);
    const format =
      this.formats.get(key) ?? new Intl.DateTimeFormat(this.language, { ...options, timeZone });
    this.formats.set(key, format);
    return format;
  }
}
