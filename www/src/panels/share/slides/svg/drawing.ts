// A Canvas2D context that writes SVG. The libraries that do this lack `Path2D` and compositing,
// which the painters need. It takes the calls that they make, and throws on other ways to draw.

import type { Size } from "../layout.ts";
import { writeCells } from "./cells.ts";
import { type Attributes, element, escaped, paintAttributes, rounded } from "./markup.ts";
import { TracedPath, unsupported } from "./traced-path.ts";

type Context = CanvasRenderingContext2D;

const PATH_CALLS = [
  "arc",
  "arcTo",
  "bezierCurveTo",
  "closePath",
  "ellipse",
  "lineTo",
  "moveTo",
  "quadraticCurveTo",
  "rect",
  "roundRect",
] as const;
const UNSUPPORTED = ["clearRect", "createPattern", "putImageData", "strokeRect", "strokeText"];
const ANCHORS: Record<string, string> = { center: "middle", right: "end", end: "end" };

/** A context gives back any colour as `#rrggbb` or `rgba(…)`. */
function channelsOf(colour: string): number[] {
  if (colour.startsWith("#")) {
    return [...[1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)), 255];
  }
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, alpha * 255];
}

export class SvgDrawing {
  /** A real context, so the browser keeps the styles and the transform, and measures text. */
  readonly context = document.createElement("canvas").getContext("2d") as Context;
  readonly #ground: string;
  readonly #marks: { markup: string; clip: number | undefined }[] = [];
  readonly #clipPaths: string[] = [];
  /** The clip in force at each `save`, and last the present one. */
  readonly #clips: (number | undefined)[] = [undefined];
  /** It is placed by the transform in force when it is filled or stroked. */
  readonly #path = new TracedPath();

  /** Whatever is erased is painted in the colour of the `ground`. */
  constructor(ground: string) {
    this.#ground = ground;
    const [context, path] = [this.context, this.#path];
    const { save, restore } = context;
    for (const name of PATH_CALLS) Object.assign(context, { [name]: path[name].bind(path) });
    for (const name of UNSUPPORTED) Object.assign(context, { [name]: unsupported(name) });
    Object.assign(context, {
      save: () => {
        save.call(context);
        this.#clips.push(this.#clips.at(-1));
      },
      restore: () => {
        restore.call(context);
        this.#clips.pop();
      },
      beginPath: () => {
        path.d = "";
      },
      clip: () => this.#clip(),
      fill: (shape = path, rule?: CanvasFillRule) => this.#fill(shape, rule),
      stroke: (shape = path) => this.#stroke(shape),
      fillRect: (x: number, y: number, width: number, height: number) =>
        this.#add("rect", { x, y, width, height, ...this.#paint("fill") }),
      fillText: this.#fillText.bind(this),
      drawImage: this.#drawImage.bind(this),
    });
  }

  toSvg({ width, height }: Size, title: string): string {
    const groups: { clip: number | undefined; marks: string[] }[] = [];
    for (const { markup, clip } of this.#marks) {
      if (groups.length === 0 || groups.at(-1)?.clip !== clip) groups.push({ clip, marks: [] });
      groups.at(-1)?.marks.push(markup);
    }
    const content = [
      element("title", {}, escaped(title)),
      element("defs", {}, this.#clipPaths.join("")),
      ...groups.map(({ clip, marks }) =>
        element("g", { "clip-path": clip !== undefined && `url(#clip${clip})` }, marks.join("\n")),
      ),
    ];
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      "xmlns:xlink": "http://www.w3.org/1999/xlink",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "font-family": getComputedStyle(document.body).fontFamily.replaceAll('"', "'"),
    };
    return element("svg", root, `\n${content.join("\n")}\n`);
  }

  #transform(): string | false {
    const { a, b, c, d, e, f, isIdentity } = this.context.getTransform();
    // An error in the scale is multiplied by the size of the maze.
    const scaling = [a, b, c, d].map((value) => Number(value.toFixed(6)));
    return !isIdentity && `matrix(${[...scaling, rounded(e), rounded(f)].join(" ")})`;
  }

  #add(name: string, attributes: Attributes, content?: string): void {
    const markup = element(name, { ...attributes, transform: this.#transform() }, content);
    const mark = { markup, clip: this.#clips.at(-1) };
    if (this.context.globalCompositeOperation === "destination-over") this.#marks.unshift(mark);
    else this.#marks.push(mark);
  }

  #paint(role: "fill" | "stroke"): Attributes {
    const { context } = this;
    const isErasing = context.globalCompositeOperation === "destination-out";
    const colour = isErasing ? this.#ground : String(context[`${role}Style`]);
    return paintAttributes(role, channelsOf(colour), context.globalAlpha);
  }

  #clip(): void {
    const id = this.#clipPaths.length;
    const outline = element("path", { d: this.#path.d, transform: this.#transform() });
    this.#clipPaths.push(element("clipPath", { id: `clip${id}` }, outline));
    this.#clips.splice(-1, 1, id);
  }

  #fill({ d }: TracedPath, rule?: CanvasFillRule): void {
    if (d) this.#add("path", { d, ...this.#paint("fill"), "fill-rule": rule });
  }

  #stroke({ d }: TracedPath): void {
    if (!d) return;
    const { context } = this;
    this.#add("path", {
      d,
      fill: "none",
      ...this.#paint("stroke"),
      "stroke-width": context.lineWidth,
      "stroke-linecap": context.lineCap,
      "stroke-linejoin": context.lineJoin,
      "stroke-dasharray": context.getLineDash().map(rounded).join(" ") || undefined,
    });
  }

  #fillText(text: string, x: number, y: number, widest = Number.POSITIVE_INFINITY): void {
    if (!text) return;
    const { context } = this;
    const { width, actualBoundingBoxAscent } = context.measureText(text);
    const squeeze = Math.min(widest / width, 1);
    const [, weight, size] = /(bold|\d+ )? ?([\d.]+)px/.exec(context.font) ?? [];
    context.save();
    context.scale(squeeze, 1);
    // Office knows no other baseline.
    context.textBaseline = "alphabetic";
    const attributes = {
      x: x / squeeze,
      y: y + context.measureText(text).actualBoundingBoxAscent - actualBoundingBoxAscent,
      "font-size": size,
      "font-weight": weight?.trim(),
      "text-anchor": ANCHORS[context.textAlign],
      ...this.#paint("fill"),
    };
    this.#add("text", attributes, escaped(text));
    context.restore();
  }

  /** Takes the whole of a canvas, or a part at its top left corner. */
  #drawImage(canvas: HTMLCanvasElement, ...numbers: number[]): void {
    const { context } = this;
    const [columns, rows] = numbers.length > 4 ? numbers.slice(2) : [canvas.width, canvas.height];
    const [x, y, width, height] = numbers.slice(-4);
    context.save();
    context.transform(width / columns, 0, 0, height / rows, x, y);
    this.#add("g", {}, writeCells(canvas, columns, rows, context.globalAlpha));
    context.restore();
  }
}
