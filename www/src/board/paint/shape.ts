import { owned } from "../../state/owned.ts";

/** What shapes are made of. A `Path2D` cannot be read back, so an SVG swaps in a class that can. */
export const [shapeClass, setShapeClass] = owned<new (d?: string) => Path2D>(Path2D);

/** Painters call this for `new Path2D`. The shape keeps the SVG path data that it began with. */
export const newShape = (d = "") => Object.assign(new shapeClass.value(d), { d });
