import type { MazeData, Point } from "mazewright/manual";

/** One of the page's own mazes: `#` is a wall, `S` the start, `G` the goal and a digit a weight. */
export function sketch(text: string): MazeData {
  const rows = text.trim().split("\n");
  const [symbols, width] = [rows.join(""), rows[0].length];
  const place = (at: number): Point => [at % width, Math.floor(at / width)];
  return {
    width,
    height: rows.length,
    weights: Uint8Array.from(symbols, (symbol) => (symbol === "#" ? 0 : Number(symbol) || 1)),
    start: place(symbols.indexOf("S")),
    goals: [place(symbols.indexOf("G"))],
  };
}

/** The maze that the page opens on. */
export const TEXTBOOK = sketch(`
##########
#S.#...#.#
#..#...#.#
#....##..#
#.###....#
#...#....#
#.#...#..#
#.###.##.#
##......G#
##########`);
