import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { transfer } from "comlink";
import type {
  IndexGraph,
  Inspection,
  LayerChoice,
  Region,
  Seek,
  SolveOptions,
  Verdict,
  Viewport,
} from "mazewright/manual";
import { type Build, Connection } from "./connection.ts";
import type { Drawing } from "./drawing.ts";
import { drawable, type Frame } from "./frame.ts";
import type { Looking, Orders, Report } from "./stage.ts";
import { compileLibrary } from "./wasm.ts";

const HOLD_PAINT_MS = 24;
const MOST_DEATHS = 3;
/** Beyond this, the faster build of the wasm is worth fetching. */
const MOST_STARTER_CELLS = 64 * 64;
/** So it is for a search that goes this many turns, of a few milliseconds each, with no verdict. */
const MOST_STARTER_TURNS = 25;
/** A killed worker sends no event, so a turn that takes this long counts as a death. */
const PATIENCE_MS = 2000;
const PATIENCE_MS_PER_CELL = 0.0002;

const RUNNING = { status: "running", optimal: false, resumable: false, steps: 0 } as Verdict;

/**
 * Solves and replays the drawing in a disposable worker. One turn is in flight at a time and carries
 * all that changed since the last, so neither side can pile up work for the other.
 */
export class Engine {
  readonly #verdicts = signal<Verdict[]>([]);
  readonly #frame = signal<Frame>();
  readonly #inspection = signal<Inspection>();
  readonly #holdPaint = signal(false);
  readonly #deaths = signal(0);

  /** One a pane. All are "running" from the moment of an edit. */
  readonly verdicts: ReadonlySignal<Verdict[]> = this.#verdicts;
  /** Undefined from an edit until the new run's first frame, so it is never stale. */
  readonly frame: ReadonlySignal<Frame | undefined> = this.#frame;
  /** The inside of the focused pane, while `lookInside` asks for it. */
  readonly inspection: ReadonlySignal<Inspection | undefined> = this.#inspection;
  /** True for the moment after an edit in which its frame is due; a repaint would only flicker. */
  readonly holdPaint: ReadonlySignal<boolean> = this.#holdPaint;
  /** Workers keep dying on this maze. The next edit or change of panes tries again. */
  readonly fault = computed(() => this.#deaths.value >= MOST_DEATHS);
  /** What the last worker died of. */
  cause: unknown;

  readonly #drawing: ReadonlySignal<Drawing>;
  readonly #needsLibrary: ReadonlySignal<boolean>;
  /** The drawing that the worker has a copy of. */
  #copied: Drawing | undefined;
  #connection: Connection | undefined;
  /** All that a new worker must be told, and the part of it that the present one has not been. */
  readonly #standing: Orders = {};
  #unsent: Orders = {};
  #recording: Uint8Array | undefined;
  #seeks: Seek[] = [];
  #mazeChanged = false;
  /** Rises with each edit or change of panes. Answers about an earlier run are dropped. */
  #run = 0;
  #turnsWithoutVerdict = 0;
  #hasLibrary = false;
  #pumping = false;
  #holdTimer = 0;

  /** `needsLibrary` says that the starter cannot run what is on the board now. */
  constructor(drawing: ReadonlySignal<Drawing>, needsLibrary: ReadonlySignal<boolean>) {
    this.#drawing = drawing;
    this.#needsLibrary = needsLibrary;
    computed(() => drawing.value.info.value.revision).subscribe(() => {
      this.#mazeChanged = true;
      this.#restart();
    });
  }

  /** Chooses the pane that lines, jumps and inspections refer to. */
  setFocus(focus: number): void {
    this.#order({ focus });
  }

  /** One set of options a pane. With a recording, the first pane plays that under its rules. */
  setPanes(panes: readonly SolveOptions[], recording?: Uint8Array): void {
    if (!this.#order({ panes }) && recording === this.#recording) return;
    [this.#unsent.panes, this.#recording] = [panes, recording];
    this.#restart();
  }

  setView(viewport: Viewport): void {
    this.#order({ viewport });
  }

  showLayer(layer: LayerChoice): void {
    this.#order({ layer });
  }

  lookInside(looking: Looking): void {
    if (!looking) this.#inspection.value = undefined;
    this.#order({ looking });
  }

  /** Moves all panes in step. It may be called on every animation frame. */
  seek(to: Seek): void {
    if (to.to === "step" || to.to === "end" || to.to === "here") this.#seeks = [];
    this.#seeks.push(to);
    void this.#pump();
  }

  /** Stops a long seek where it has got to. */
  stop(): void {
    this.seek({ to: "here" });
  }

  /** Gives the searches that gave up another budget. */
  keepGoing(): void {
    this.#unsent.keepGoing = true;
    void this.#pump();
  }

  /** Every cell of a pane's path as flat `x, y`; empty unless its verdict is "found". */
  async path(pane: number): Promise<Uint32Array> {
    const run = this.#run;
    if (this.#verdicts.peek()[pane]?.status !== "found") return new Uint32Array();
    const path = await this.#connection
      ?.call((service) => service.path(pane))
      .catch(() => undefined);
    return path && run === this.#run ? path : new Uint32Array();
  }

  /** The graph of a pane's index within a window, unless the maze changes meanwhile. */
  async indexGraph(pane: number, region: Region): Promise<IndexGraph | undefined> {
    const run = this.#run;
    const graph = await this.#connection
      ?.call((service) => service.indexGraph(pane, region))
      .catch(() => undefined);
    return run === this.#run ? graph : undefined;
  }

  /** Says whether the order changes anything. */
  #order(orders: Orders): boolean {
    if (JSON.stringify({ ...this.#standing, ...orders }) === JSON.stringify(this.#standing))
      return false;
    Object.assign(this.#standing, orders);
    Object.assign(this.#unsent, orders);
    void this.#pump();
    return true;
  }

  #restart(): void {
    this.#run += 1;
    this.#turnsWithoutVerdict = 0;
    batch(() => {
      this.#verdicts.value = this.#standing.panes?.map(() => RUNNING) ?? [];
      this.#frame.value = undefined;
      this.#deaths.value = 0;
      if (this.#holdPaint.peek()) return;
      this.#holdPaint.value = true;
      this.#holdTimer = window.setTimeout(() => this.#releasePaint(), HOLD_PAINT_MS);
    });
    void this.#pump();
  }

  /** Until now the panels kept the old run's inside, as the board kept its picture. */
  #releasePaint(): void {
    clearTimeout(this.#holdTimer);
    if (!this.#frame.peek()) this.#inspection.value = undefined;
    this.#holdPaint.value = false;
  }

  #hasOrders(): boolean {
    return this.#mazeChanged || this.#seeks.length > 0 || Object.keys(this.#unsent).length > 0;
  }

  async #pump(): Promise<void> {
    if (this.#pumping) return;
    this.#pumping = true;
    // Whatever else the current event changes goes in the same turn.
    await Promise.resolve();
    for (let busy = true; (busy || this.#hasOrders()) && !this.fault.peek(); ) {
      try {
        busy = await this.#turn();
      } catch (error) {
        console.warn("The search worker stopped.", error);
        this.#connection?.close(error);
        this.#connection = undefined;
        this.cause = error;
        this.#deaths.value += 1;
        busy = true;
      }
    }
    this.#pumping = false;
  }

  #isBeyondStarter(): boolean {
    return Boolean(this.#recording) || this.#needsLibrary.peek();
  }

  /** A change of build starts the searches again, so it waits for a run with no verdict to lose. */
  #chooseBuild(cells: number): Build {
    if (cells > MOST_STARTER_CELLS || this.#isBeyondStarter()) return "library";
    if (!this.#verdicts.peek().some(({ status }) => status === "running")) return "starter";
    if (++this.#turnsWithoutVerdict === MOST_STARTER_TURNS) {
      // The starter works on meanwhile, and to the end if the library never comes.
      compileLibrary().then(() => {
        this.#hasLibrary = true;
      }, console.warn);
    }
    return this.#hasLibrary ? "library" : "starter";
  }

  async #turn(): Promise<boolean> {
    const size = this.#drawing.peek().info.peek();
    const build = this.#chooseBuild(size.width * size.height);
    if (build === "library" && this.#connection?.build === "starter") {
      this.#connection.close();
      this.#connection = undefined;
    }
    const isNew = !this.#connection;
    this.#connection ??= new Connection(build);
    const connection = this.#connection;
    await connection.ready();

    // What came during the wait may need another worker.
    if (this.#isBeyondStarter() && connection.build === "starter") return true;

    const [run, { width, height }] = [this.#run, this.#drawing.peek().info.peek()];
    const orders = await this.#takeOrders(isNew);
    const patience =
      (PATIENCE_MS + width * height * PATIENCE_MS_PER_CELL) * 2 ** this.#deaths.peek();
    const watchdog = setTimeout(() => connection.close(new Error("no answer")), patience);
    const buffers = orders.maze ? [orders.maze.weights.buffer] : [];
    try {
      const report = await connection.call((service) => service.turn(transfer(orders, buffers)));
      const isFirstFrame = report.frame && !this.#frame.peek();
      if (run === this.#run) this.#publish(report);
      // The next report would redraw the panels before the new path had reached the screen.
      if (isFirstFrame && report.busy) await nextAnimationFrame();
      return report.busy;
    } catch (error) {
      // The next worker makes the move that this one died on, unless a later one has replaced it.
      if (orders.seek && this.#seeks.length === 0) this.#seeks.push(orders.seek);
      throw error;
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** What changes while a huge maze is copied goes in the next turn. */
  async #takeOrders(isNewWorker: boolean): Promise<Orders> {
    const orders = isNewWorker ? { ...this.#standing } : this.#unsent;
    const seek = (isNewWorker && this.#standing.seek) || this.#seeks.shift();
    if (seek) orders.seek = seek;
    if (orders.panes) orders.recording = this.#recording;
    const needsMaze = isNewWorker || this.#mazeChanged;
    [this.#unsent, this.#mazeChanged] = [{}, false];
    if (needsMaze) {
      const drawing = this.#drawing.peek();
      const hasCopy = !isNewWorker && drawing === this.#copied;
      this.#copied = drawing;
      const patch = drawing.takePatch();
      if (patch && hasCopy) orders.patch = patch;
      else orders.maze = await drawing.snapshot();
    }
    return orders;
  }

  #publish({ busy, verdicts, frame, inspection }: Report): void {
    batch(() => {
      if (!busy) this.#deaths.value = 0;
      // Playback would otherwise wake all that reads the verdicts on every frame.
      if (verdicts && JSON.stringify(verdicts) !== JSON.stringify(this.#verdicts.peek())) {
        this.#verdicts.value = verdicts;
      }
      if (inspection && this.#standing.looking) this.#inspection.value = inspection.of;
      if (!frame) return;
      this.#standing.seek = frame.atEnd ? { to: "end" } : { to: "step", step: frame.step };
      this.#frame.value = drawable(frame);
      this.#releasePaint();
    });
  }
}

/** A hidden tab has no frames, so this never waits for longer than one would take. */
function nextAnimationFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, HOLD_PAINT_MS);
  });
}
