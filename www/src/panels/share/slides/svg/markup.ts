export type Attributes = Record<string, string | number | false | undefined>;

/** Shapes may be given in cells, so a thousandth still counts. */
export const rounded = (value: number) => Math.round(value * 1000) / 1000;

export const escaped = (text: string) =>
  text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** `content` is markup. An attribute that is false or undefined is left out. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Office reads no colour with an alpha, so that goes in an attribute of its own. */
export function paintAttributes(
  role: "fill" | "stroke",
  [red, green, blue, alpha]: ArrayLike<number> & Iterable<number>,
  opacity: number,
): Attributes {
  const total = (alpha / 255) * opacity;
  return {
    [role]: `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`,
    [`${role}-opacity`]: total < 1 && total,
  };
}
