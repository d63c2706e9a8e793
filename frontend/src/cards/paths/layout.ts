/** Lays rooms on a honeycomb, so that none overlap and those with many walks between them adjoin. */

import type { Paths } from "../../api";

export interface Point {
  x: number;
  y: number;
}

/** Neighbours are 1 apart across, and rows 1 apart down. */
export interface Layout {
  columns: number;
  rows: number;
  places: Map<string, Point>;
}

const ROW_HEIGHT_SQUARED = 0.75; // of a regular honeycomb
const ROOMS_IN_THREE_COLUMNS = 15;
const EFFORT = 400; // starts, times rooms

export function layOut(rooms: string[], links: Paths["links"]): Layout {
  const columns = rooms.length > ROOMS_IN_THREE_COLUMNS ? 4 : 3;
  const cells = honeycomb(rooms.length, columns);
  const pulls = rooms.map((): { other: number; weight: number }[] => []);
  for (const { rooms: ends, usual_count: count } of links) {
    // In rough steps, or a few more walks would rearrange the rooms.
    const weight = 4 ** Math.round(Math.log2(1 + count) / 2);
    const [a, b] = [rooms.indexOf(ends[0]), rooms.indexOf(ends[1])];
    pulls[a]?.push({ other: b, weight });
    pulls[b]?.push({ other: a, weight });
  }
  // In an arrangement, room i has cell i. The cells after the last room's are free.
  const strain = (cellOf: Point[], room: number): number =>
    (pulls[room] ?? []).reduce(
      (sum, { other, weight }) => sum + weight * distanceSquared(cellOf[room], cellOf[other]),
      0,
    );
  let best = { cellOf: cells, total: Infinity };
  for (let start = 0; start < Math.min(cells.length, EFFORT / rooms.length); start++) {
    const cellOf = settle([...cells.slice(start), ...cells.slice(0, start)], rooms.length, strain);
    const total = rooms.reduce((sum, _, room) => sum + strain(cellOf, room), 0);
    if (total < best.total) best = { cellOf, total };
  }
  return centred(rooms, best.cellOf, columns);
}

export function distanceSquared(a?: Point, b?: Point): number {
  return a && b ? (a.x - b.x) ** 2 + ROW_HEIGHT_SQUARED * (a.y - b.y) ** 2 : 0;
}

function honeycomb(count: number, columns: number): Point[] {
  const cells: Point[] = [];
  for (let y = 0; y < 3 || cells.length < count + count / 8; y++) {
    for (let x = y % 2 ? 0 : 0.5; x <= columns - 1; x++) cells.push({ x, y });
  }
  return cells;
}

/** Swaps two cells for as long as that shortens the walks. */
function settle(
  cellOf: Point[],
  rooms: number,
  strain: (cellOf: Point[], room: number) => number,
): Point[] {
  const swap = (a: number, b: number): void => {
    [cellOf[a], cellOf[b]] = [cellOf[b] as Point, cellOf[a] as Point];
  };
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (let a = 0; a < rooms; a++) {
      for (let b = a + 1; b < cellOf.length; b++) {
        const before = strain(cellOf, a) + strain(cellOf, b);
        swap(a, b);
        if (strain(cellOf, a) + strain(cellOf, b) < before - 1e-6) isSettled = false;
        else swap(a, b);
      }
    }
  }
  return cellOf;
}

function centred(rooms: string[], cellOf: Point[], columns: number): Layout {
  const used = cellOf.slice(0, rooms.length);
  const [xs, ys] = [used.map(({ x }) => x), used.map(({ y }) => y)];
  const right = (columns - 1 - Math.min(...xs) - Math.max(...xs)) / 2;
  const top = Math.min(...ys);
  const places = new Map(used.map(({ x, y }, i) => [rooms[i] ?? "", { x: x + right, y: y - top }]));
  return { columns, rows: Math.max(...ys) - top + 1, places };
}
