import { expect, test } from 'vitest';
import { range } from '../../../machines/kit/lists';
import { MOST_TILES, seatingFor } from '../../../src/games/own/table/seating';

const tables = range(1, MOST_TILES).flatMap((count) => [false, true].map((landscape) => ({ count, landscape })));

test.each(tables)('$count tiles fill a player’s own phone, with theirs nearest (landscape: $landscape)', (table) => {
  for (const own of range(0, table.count - 1)) {
    const spots = seatingFor(own, table.count, table.landscape);
    const cells = spots.flatMap(({ area }, seat) => {
      const [row, column, , span] = area.match(/\d+/g)!.map(Number);
      return range(column!, column! + span! - 1).map((each) => ({ seat, row: row!, column: each }));
    });
    const [rows, columns] = [Math.max(...cells.map(({ row }) => row)), Math.max(...cells.map(({ column }) => column))];
    expect(new Set(cells.map(({ row, column }) => `${row} ${column}`)).size).toBe(rows * columns);
    expect(cells).toHaveLength(rows * columns);
    expect(cells).toContainEqual({ seat: own, row: rows, column: columns });
    expect(rows).toBeLessThanOrEqual(table.landscape ? 2 : 5);
  }
});
