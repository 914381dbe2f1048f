import type { ComponentType } from "preact";
import type { Mode } from "../state/view.ts";

export interface SideTab {
  id: string;
  label(): string;
  /** Whether the tab is offered now; always, if left out. It may read signals. */
  when?(): boolean;
  /** The mode in which this tab comes first. */
  leads?: Mode;
  /** Widens the side panel, for a table. */
  wide?: boolean;
  /** While the tab shows, it gets what is pasted, or dropped on it, which is then not read as a maze. */
  receive?(arrival: string | File): void;
  Panel: ComponentType;
}

/** What a folder under `panels` adds to the page, exported as `feature` from its `feature.tsx`. */
export interface Feature {
  /** Features fill each slot in rising order. */
  order: number;
  /** Buttons in the header. On a phone a `Button` there shows only its icon. */
  Header?: ComponentType;
  /** Tabs of the side panel, which is a sheet on a phone. */
  tabs?: SideTab[];
  /** Rows of the View popover. */
  ViewOptions?: ComponentType;
  /** `MenuItem`s in the tool rail's menu. */
  MazeMenu?: ComponentType;
  /** A strip above the board. */
  Banner?: ComponentType;
  /** Whatever belongs under the verdict. */
  Footer?: ComponentType;
  /** Runs once the engine is up. The first view waits for it. */
  start?(): void | Promise<void>;
}
