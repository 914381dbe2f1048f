import { type ReadonlySignal, signal } from "@preact/signals";
import {
  type Algorithm,
  type DocumentInfo,
  type MazeData,
  MazeDocument,
  type MazePatch,
  type MazewrightError,
  type Palette,
  type Point,
  type Region,
  type SolveOptions,
} from "#starter";
import { toImageData } from "./region.ts";

type Cell = Readonly<Point>;

/** The maze being edited. It lives on the main thread, so no worker's death can lose it. */
export class Drawing {
  #document: MazeDocument;
  readonly #info;
  readonly #refinements = signal(0);
  #inGesture = false;
  #nesting = 0;
  /** Added to the document's counters, so that a swap of documents changes them too. */
  #epoch = 0;
  #swapped = false;

  constructor(maze: MazeData) {
    this.#document = new MazeDocument(maze);
    this.#info = signal(this.#document.info());
  }

  /** A new object after every change. */
  get info(): ReadonlySignal<DocumentInfo> {
    return this.#info;
  }

  /** 0 for a wall or a point outside the maze. */
  weight([x, y]: Cell): number {
    return this.#document.weight(x, y);
  }

  snapshot(): MazeData {
    return this.#document.snapshot();
  }

  /** What changed since the last call, for the engine's copy; undefined if it needs a snapshot. */
  takePatch(): MazePatch | undefined {
    const [patch, swapped] = [this.#document.takePatch(), this.#swapped];
    this.#swapped = false;
    return swapped ? undefined : patch;
  }

  /** Why an algorithm cannot run on this maze under these rules, if it cannot. */
  misfit(algorithm: Algorithm, rules: SolveOptions): MazewrightError["detail"] | undefined {
    try {
      this.#document.checkFit({ ...rules, algorithm });
    } catch (error) {
      return (error as MazewrightError).detail;
    }
    return undefined;
  }

  /** A huge maze's first pictures are rough; whatever tracks this call runs again until they are not. */
  paint(region: Region, palette: Palette): ImageData {
    const refinements = this.#refinements.value;
    const image = this.#document.paint(region, palette);
    if (this.#document.isPictureRough()) {
      requestAnimationFrame(() => {
        this.#refinements.value = refinements + 1;
      });
    }
    return toImageData(image);
  }

  /** Makes one undo step of all edits until `end`. */
  begin(): void {
    this.#inGesture = true;
  }

  end(): void {
    this.#inGesture = false;
    this.#edit(() => {});
  }

  cancel(): void {
    this.#inGesture = false;
    this.redraw(() => {});
  }

  /** Replaces the open gesture's edits, which previews a shape or a dragged marker. */
  redraw(edit: () => void): void {
    this.#edit(() => {
      this.#document.revert();
      edit();
    });
  }

  line(from: Cell, to: Cell, weight: number, size = 1): void {
    this.#edit(() => this.#document.line(...from, ...to, weight, size));
  }

  rectangle(a: Cell, b: Cell, weight: number, filled: boolean): void {
    this.#edit(() => this.#document.rectangle(...a, ...b, weight, filled));
  }

  setStart(cell: Cell): void {
    this.#edit(() => this.#document.setStart(cell));
  }

  /** Moves a goal, or adds one if there is no goal `index`. */
  setGoal(index: number, cell: Cell): void {
    this.#edit(() => this.#document.setGoal(index, cell));
  }

  removeGoal(index: number): void {
    this.#edit(() => this.#document.removeGoal(index));
  }

  resize(width: number, height: number): void {
    this.#edit(() => this.#document.resize(width, height));
  }

  clear(): void {
    this.#edit(() => this.#document.clear());
  }

  replace(maze: MazeData): void {
    this.#edit(() => this.#document.replace(maze));
  }

  /** Shows a maze with no history. Returns what brings back the present one with its own. */
  setAside(maze: MazeData): () => void {
    const swap = (document: MazeDocument) =>
      this.#edit(() => {
        [this.#document, this.#swapped, this.#inGesture] = [document, true, false];
        this.#epoch += 2 ** 32;
      });
    const present = this.#document;
    swap(new MazeDocument(maze));
    return () => swap(present);
  }

  undo(): void {
    this.#edit(() => this.#document.undo());
  }

  redo(): void {
    this.#edit(() => this.#document.redo());
  }

  #edit(change: () => void): void {
    this.#nesting += 1;
    try {
      change();
    } finally {
      this.#nesting -= 1;
      if (this.#nesting === 0) this.#announce();
    }
  }

  #announce(): void {
    if (!this.#inGesture) this.#document.commit();
    const [info, before] = [this.#document.info(), this.#info.peek()];
    info.revision += this.#epoch;
    info.terrain += this.#epoch;
    const changed = (["revision", "canUndo", "canRedo"] as const).some(
      (key) => info[key] !== before[key],
    );
    if (changed) this.#info.value = info;
  }
}
