import { h, type SVGAttributes } from "preact";

type Stroke = [tag: string, attributes: object];

/**
 * The build puts this in place of Lucide's own maker of icons, whose options the page has no use
 * for: base.css gives every icon its size and weight.
 */
export default function createIcon({ node }: { node: Stroke[] }) {
  return ({ class: extra = "", ...rest }: SVGAttributes<SVGSVGElement>) => (
    <svg class={`lucide ${extra}`} viewBox="0 0 24 24" aria-hidden="true" {...rest}>
      {node.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
