/** Turns a figure's values into shapes. An unknown value breaks them, and is never drawn as 0. */

import type { Measure } from "../../api";
import { isInMinutes } from "./measures";

export interface Plot {
  /** The value at the top. The bottom is 0. */
  top: number;
  /** SVG paths, with a step's number across and a share of the height down. */
  line: string;
  lonePoints: string;
  band: string;
}

export function plot(measure: Measure): Plot {
  const { values, low, high } = measure;
  const most = Math.max(...[...values, ...high].map((value) => value ?? 0));
  const top = isInMinutes(measure) && most > 60 ? 60 * roundUp(most / 60) : roundUp(most);
  const point = (series: Measure["values"]) => (step: number) =>
    `${step} ${(1 - (series[step] ?? 0) / top).toFixed(4)}`;
  const runs = runsOf(values);
  return {
    top,
    line: runs.map((run) => `M${run.map(point(values)).join("L")}`).join(""),
    lonePoints: runs
      .filter((run) => run.length === 1)
      .map((run) => `M${run.map(point(values)).join("")}h0`)
      .join(""),
    band: runsOf(low)
      .map((run) => `M${[...run.map(point(high)), ...run.map(point(low)).reverse()].join("L")}z`)
      .join(""),
  };
}

/** The steps that are known, split at each gap. */
function runsOf(series: Measure["values"]): number[][] {
  const runs: number[][] = [];
  series.forEach((value, step) => {
    if (value === null) return;
    if (typeof series[step - 1] === "number") runs.at(-1)?.push(step);
    else runs.push([step]);
  });
  return runs;
}

function roundUp(value: number): number {
  if (value <= 0) return 1;
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 1.2, 1.5, 2, 3, 4, 5, 6, 8].find((factor) => unit * factor >= value) ?? 10);
}
