/** A circle, a square, a triangle and a diamond, so that runs differ in more than colour. */
const SHAPES = [
  "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  "m-2.6-2.6h5.2v5.2h-5.2z",
  "m0-3.6l3.5 6h-7z",
  "m0-3.7l3.7 3.7l-3.7 3.7l-3.7-3.7z",
];

interface MarksProps {
  look: number;
  places: { x: number; y: number }[];
}

/** Any number of marks as one element, with one mark for all that fall on nearly the same pixel. */
export function Marks({ look, places }: MarksProps) {
  const snap = (value: number) => Math.round(value / 1.5) * 1.5;
  const moves = new Set(places.map(({ x, y }) => `M${snap(x)} ${snap(y)}${SHAPES[look]}`));
  return <path class={`marks look-${look}`} d={[...moves].join("")} />;
}

export function Swatch({ look }: { look: number }) {
  return (
    <svg class="swatch" viewBox="-4 -4 8 8" aria-hidden="true">
      <Marks look={look} places={[{ x: 0, y: 0 }]} />
    </svg>
  );
}
