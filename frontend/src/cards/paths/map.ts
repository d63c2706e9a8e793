import { html, nothing, svg, type TemplateResult } from "lit";
import type { Paths } from "../../api";
import type { Voice } from "../../base/home-card";
import { ROLE_ICONS } from "../../base/icons";
import { icon, percent } from "../../base/parts";
import { distanceSquared, type Layout, type Point } from "./layout";

export interface Replay {
  path: string[];
  step: number;
  isBout: boolean;
}

const ROW_PIXELS = 92;
const THICKEST = 9;
const BEND = 0.45; // of a straight link's length, where it would pass behind another room

export function roomMap(
  { rooms, links }: Paths,
  { columns, rows, places }: Layout,
  replay: Replay | undefined,
  { t }: Voice,
): TemplateResult {
  const at = (room: string): Point => places.get(room) ?? { x: 0, y: 0 };
  const position = ({ x, y }: Point): string =>
    `left: ${percent((x + 0.5) / columns)}; top: ${(y + 0.5) * ROW_PIXELS}px`;
  const curve = (a: string, b: string): string => {
    const [from, to] = a < b ? [at(a), at(b)] : [at(b), at(a)];
    const bend = bendOf(from, to, [...places.values()]);
    return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  };
  const most = Math.max(1, ...links.map(({ count }) => count));
  const walked = replay?.path.slice(0, replay.step + 1) ?? [];
  const here = walked.at(-1);
  const nameOf = (room: string): string => rooms.find(({ id }) => id === room)?.name ?? room;
  const used = links.filter(({ count }) => count > 0);
  const spoken = used.map(({ rooms: [a, b], count }) =>
    t("paths.link", { a: nameOf(a), b: nameOf(b), count }),
  );

  return html`<div
    class="chart map ${replay ? "replaying" : ""} ${replay?.isBout ? "bad" : "calm"}"
    style="height: ${rows * ROW_PIXELS}px; --columns: ${columns}"
    role="img"
    aria-label=${[t("paths.map"), ...spoken].join(". ")}
  >
    <svg class="links" viewBox="-0.5 -0.5 ${columns} ${rows}" preserveAspectRatio="none">
      ${used.map(({ rooms: [a, b], count }) => {
        const width = Math.max(1, (THICKEST * count) / most);
        return svg`<path d=${curve(a, b)} stroke-width=${width} />`;
      })}
      ${walked.slice(1).map((room, i) => svg`<path class="walked" d=${curve(walked[i] ?? room, room)} />`)}
    </svg>
    ${rooms.map(
      ({ id, name, role }) =>
        html`<div
          class="room ${walked.includes(id) ? "visited" : ""} ${id === here ? "here" : ""}"
          style=${position(at(id))}
          title=${name}
        >
          ${icon(ROLE_ICONS[role])}<span>${name}</span>
        </div>`,
    )}
    ${
      here === undefined
        ? nothing
        : html`<span class="walker" style=${position(at(here))}>${walked.length}</span>`
    }
  </div>`;
}

function bendOf(from: Point, to: Point, rooms: Point[]): Point {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const length = Math.sqrt(distanceSquared(from, to));
  const isOnTheWay = (room: Point): boolean =>
    room !== from &&
    room !== to &&
    Math.sqrt(distanceSquared(from, room)) + Math.sqrt(distanceSquared(room, to)) < 1.02 * length;
  if (!rooms.some(isOnTheWay)) return middle;
  return { x: middle.x + BEND * (to.y - from.y), y: middle.y - BEND * (to.x - from.x) };
}
