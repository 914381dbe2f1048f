import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Algorithm,
  type DocumentInfo,
  type Feature,
  type Hex,
  type MazeCells,
  type MazeData,
  MazeDocument,
  type MazePatch,
  type MazewrightError,
  type Palette,
  type Placements,
  type Point,
  type Region,
  type Rule,
  type RuleOptions,
  type SolveOptions,
} from "#starter";
import { cellsAtOnce, cellsOf, weightsOf } from "./cells.ts";
import { toImageData } from "./region.ts";

type Cell = Readonly<Point>;

let drawings = 0;

/** A maze's cells and their undo history. It lives on the main thread, so no worker's death can lose it. */
export class Drawing {
  readonly #document: MazeDocument;
  readonly #info;
  readonly #refinements = signal(0);
  #inGesture = false;
  #nesting = 0;
  readonly #finished = signal(0);
  #finishedRevision: number;
  /** Added to the document's counters, so that no two drawings share a revision. */
  readonly #epoch = drawings++ * 2 ** 32;
  readonly #featureRevision = computed((): number => this.info.value.featureRevision);

  /** Every feature with its cell, in reading order. */
  readonly features: ReadonlySignal<MazeData["features"]> = computed(() => {
    this.#featureRevision.value;
    return this.#document.features();
  });

  /** For a maze of any size. */
  static async open(maze: MazeData): Promise<Drawing> {
    return new Drawing(await cellsOf(maze), maze);
  }

  /** For a small maze. */
  static atOnce(maze: MazeData): Drawing {
    return new Drawing(cellsAtOnce(maze), maze);
  }

  private constructor(cells: MazeCells, placed: Placements) {
    this.#document = new MazeDocument(cells, placed);
    this.#info = signal(this.#readInfo());
    this.#finishedRevision = this.#info.peek().revision;
  }

  /** A new object after every change. */
  get info(): ReadonlySignal<DocumentInfo> {
    return this.#info;
  }

  /** How many edits have been finished, undone or redone. A gesture counts when it ends. */
  get finished(): ReadonlySignal<number> {
    return this.#finished;
  }

  /** 0 for a wall or a point outside the maze. */
  weight([x, y]: Cell): number {
    return this.#document.weight(x, y);
  }

  feature([x, y]: Cell): Feature | undefined {
    return this.features.value.find(([cell]) => cell[0] === x && cell[1] === y)?.[1];
  }

  /** What a search of this maze under some rules must honour beyond walls and weights. */
  rulesInUse(rules: RuleOptions): Rule[] {
    return this.#document.rulesInUse(rules);
  }

  /** The maze as it is at the call, whatever becomes of it while it is copied. */
  async snapshot(): Promise<MazeData> {
    const layout = this.#layout();
    return { ...layout, weights: await weightsOf(this.cells(), layout.width * layout.height) };
  }

  /** This holds up the page if the maze is huge. */
  snapshotAtOnce(): MazeData {
    const [layout, cells] = [this.#layout(), this.cells()];
    const weights = cells.copy(0, layout.width * layout.height);
    cells.free();
    return { ...layout, weights };
  }

  /** The same maze with no history. */
  duplicate(): Drawing {
    return new Drawing(this.cells(), this.#layout());
  }

  /** What changed since the last call, for the engine's copy; undefined if it needs a snapshot. */
  takePatch(): MazePatch | undefined {
    return this.#document.takePatch();
  }

  /** A range that holds every cell changed since the last call, for the stored copy. */
  takeTouched(): [from: number, to: number] {
    const [from, to] = this.#document.takeTouched();
    return [from, to];
  }

  /** The cells as they stand, which later edits leave alone. The caller frees them. */
  cells(): MazeCells {
    return this.#document.cells();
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

  /** With `hex`, the cells are hexagons. With no weight it takes wall and mud off, and leaves features. */
  line(from: Cell, to: Cell, weight: number | undefined, size = 1, hex?: Hex): void {
    this.#edit(() => this.#document.line(...from, ...to, weight, size, hex));
  }

  /** Puts a feature on each cell of a line that has no marker, or with none takes features off. */
  place(from: Cell, to: Cell, feature?: Feature): void {
    this.#edit(() => this.#document.place(...from, ...to, feature));
  }

  rectangle(a: Cell, b: Cell, weight: number, filled: boolean): void {
    this.#edit(() => this.#document.rectangle(...a, ...b, weight, filled));
  }

  /** Moves a start, or adds one if there is no start `index`. */
  setStart(index: number, cell: Cell): void {
    this.#edit(() => this.#document.setStart(index, cell));
  }

  removeStart(index: number): void {
    this.#edit(() => this.#document.removeStart(index));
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

  replace(maze: MazeData): void {
    this.#edit(() => this.#document.replace(cellsAtOnce(maze), maze));
  }

  clear(): void {
    this.#edit(() => this.#document.clear());
  }

  undo(): void {
    this.#edit(() => this.#document.undo());
  }

  redo(): void {
    this.#edit(() => this.#document.redo());
  }

  /** Gives back its memory, which the garbage collector would be slow to. */
  free(): void {
    this.#document.free();
  }

  #layout(): Omit<MazeData, "weights"> {
    const { width, height, starts, goals } = this.#document.info();
    return { width, height, starts, goals, features: this.#document.features() };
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
    const [info, before] = [this.#readInfo(), this.#info.peek()];
    const changed = (["revision", "canUndo", "canRedo"] as const).some(
      (key) => info[key] !== before[key],
    );
    batch(() => {
      if (changed) this.#info.value = info;
      if (this.#inGesture || info.revision === this.#finishedRevision) return;
      this.#finishedRevision = info.revision;
      // With no history, the change was a gesture that came to nothing.
      if (info.canUndo || info.canRedo) this.#finished.value = this.#finished.peek() + 1;
    });
  }

  #readInfo(): DocumentInfo {
    const info = this.#document.info();
    return { ...info, revision: info.revision + this.#epoch, terrain: info.terrain + this.#epoch };
  }
}
