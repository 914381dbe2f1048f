import type { Feature } from "../panels/feature.ts";

export const features: Feature[] = Object.values(
  import.meta.glob<Feature>("../panels/*/feature.tsx", { eager: true, import: "feature" }),
).sort((a, b) => a.order - b.order);

type SlotName = Exclude<keyof Feature, "order" | "tabs" | "start">;

/** Everything that features put in one place of the page. */
export function Slot({ name }: { name: SlotName }) {
  return <>{features.map(({ [name]: Part }, index) => Part && <Part key={index} />)}</>;
}
