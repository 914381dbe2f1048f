import { rounded } from "./markup.ts";

const TURN = 2 * Math.PI;

export const unsupported = (name: string) => (): never => {
  throw new Error(`an SVG picture has no ${name}`);
};

/** Takes the calls that a `Path2D` does, and writes them as SVG path data. */
export class TracedPath implements Path2D {
  d = "";
  #pen = [0, 0];

  moveTo(x: number, y: number): void {
    this.#add("M", x, y);
  }

  lineTo(x: number, y: number): void {
    this.#add(this.d ? "L" : "M", x, y);
  }

  quadraticCurveTo(...points: [number, number, number, number]): void {
    this.#add("Q", ...points);
  }

  closePath(): void {
    this.d += "Z";
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.roundRect(x, y, width, height, 0);
  }

  /** Takes one radius, or four. */
  roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void {
    const [a, b, c, d] = typeof radii === "number" ? Array(4).fill(radii) : radii;
    const [right, bottom] = [x + width, y + height];
    this.moveTo(x + a, y);
    this.lineTo(right - b, y);
    this.#bend(b, true, right, y + b);
    this.lineTo(right, bottom - c);
    this.#bend(c, true, right - c, bottom);
    this.lineTo(x + d, bottom);
    this.#bend(d, true, x, bottom - d);
    this.lineTo(x, y + a);
    this.#bend(a, true, x + a, y);
    this.closePath();
  }

  /** Clockwise, and in halves: an SVG arc that ends where it began is not drawn. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const sweep = to - from >= TURN ? TURN : (((to - from) % TURN) + TURN) % TURN;
    const at = (angle: number) =>
      [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] as const;
    this.lineTo(...at(from));
    this.#bend(radius, true, ...at(from + sweep / 2));
    this.#bend(radius, true, ...at(from + sweep));
  }

  arcTo(x: number, y: number, nextX: number, nextY: number, radius: number): void {
    const back = Math.atan2(this.#pen[1] - y, this.#pen[0] - x);
    const on = Math.atan2(nextY - y, nextX - x);
    const turn = Math.sin(back - on);
    if (Math.abs(turn) < 1e-6) {
      this.lineTo(x, y);
      return;
    }
    const reach = radius / Math.tan(Math.acos(Math.cos(back - on)) / 2);
    this.lineTo(x + reach * Math.cos(back), y + reach * Math.sin(back));
    this.#bend(radius, turn > 0, x + reach * Math.cos(on), y + reach * Math.sin(on));
  }

  addPath = unsupported("addPath");
  bezierCurveTo = unsupported("bezierCurveTo");
  ellipse = unsupported("ellipse");

  #bend(radius: number, isClockwise: boolean, x: number, y: number): void {
    if (radius > 0) this.#add("A", radius, radius, 0, 0, Number(isClockwise), x, y);
  }

  #add(command: string, ...numbers: number[]): void {
    this.d += command + numbers.map(rounded).join(" ");
    this.#pen = numbers.slice(-2);
  }
}
