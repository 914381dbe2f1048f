import { ExternalLink, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface MenuLinkProps {
  icon: LucideIcon;
  href: string;
  children: ComponentChildren;
}

/** An item of a `Menu` that opens a page in another tab, so that the maze stays as it is. */
export function MenuLink({ icon: Icon, href, children }: MenuLinkProps) {
  return (
    <a class="button menu-item" role="menuitem" href={href} target="_blank" rel="noopener">
      <Icon aria-hidden="true" />
      <span>{children}</span>
      <ExternalLink aria-hidden="true" />
    </a>
  );
}
