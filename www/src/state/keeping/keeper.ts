import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { OpenMaze } from "../open-maze.ts";
import { owned } from "../owned.ts";
import { type Settings, toSetup } from "../setup.ts";
import { Claim } from "./claim.ts";
import * as shelf from "./shelf.ts";

/**
 * How a maze is stored until it is named or drawn on, after which all but `never` are `kept`.
 * A `draft` can be had again from its file or seed, so only the latest few are stored.
 */
export type Keeping = "kept" | "draft" | "unstored" | "never";

/** The latest maze to become a copy because another tab had it, and the original's name. */
const [copied, setCopied] = owned<{ maze: OpenMaze; from: string }>();

export { copied };

/** What another tab has done to the stored maze. */
type Fate = "changed" | "deleted";

/** An open maze at one moment. Its work is its drawing, its name and its program. */
interface Version {
  edits: number;
  name: string;
  program: OpenMaze["program"];
  settings: Settings;
  keeping: Keeping;
}

const sameWork = (a: Version, b: Version | undefined) =>
  a.edits === b?.edits && a.name === b.name && a.program === b.program;

let latestStamp = 0;

/** The time, made later than `after` and than this tab's last save, whatever the clock does. */
function stamp(after = 0): number {
  latestStamp = Math.max(Date.now(), latestStamp + 1, after + 1);
  return latestStamp;
}

let hasAskedToPersist = false;

/** Stores one open maze as it changes, under its id and never over another tab's work. */
export class Keeper {
  readonly maze: OpenMaze;
  readonly #keeping;
  readonly #stored = signal<Version & { savedAt: number }>();
  readonly #inFile = signal<Version>();
  readonly #claim = signal<Claim>();
  readonly #fate = signal<Fate>();
  readonly #failure = signal<"full" | "blocked">();
  /** Whether the stored cells lack only what the document has touched since the last write. */
  #isInStep = true;
  #queue = Promise.resolve();
  #stopWatching = () => {};

  /** Whether closing the maze now would lose something that the user made. */
  readonly hasUnsavedWork: ReadonlySignal<boolean> = computed(() => {
    const saved = [this.#stored.value, this.#inFile.value];
    return this.keeping === "kept" && !saved.some((version) => sameWork(this.#now(), version));
  });

  /** `savedAt` is given for a maze that was read from the shelf. */
  constructor(maze: OpenMaze, keeping: Keeping, savedAt?: number) {
    this.maze = maze;
    this.#keeping = signal(keeping);
    if (savedAt !== undefined) this.#stored.value = { ...this.#now(), savedAt };
  }

  get keeping(): Keeping {
    const { value: keeping } = this.#keeping;
    return this.maze.isTouched && keeping !== "never" ? "kept" : keeping;
  }

  keep(): void {
    batch(() => {
      if (this.#fate.value === "deleted") this.#stored.value = undefined;
      this.#keeping.value = "kept";
    });
    void this.save();
  }

  /** Why its last write failed, until one succeeds. */
  get failure(): "full" | "blocked" | undefined {
    return this.#failure.value;
  }

  /** Another tab has deleted it. It is stored again if it is kept or drawn on. */
  get isDeleted(): boolean {
    return this.#fate.value === "deleted";
  }

  /** Whether the shelf has been given its present work. */
  get isStored(): boolean {
    return sameWork(this.#now(), this.#stored.value);
  }

  /** Another tab has stored a later version, so a change here would make a copy. */
  get isOutdated(): boolean {
    return this.#fate.value === "changed";
  }

  /** When the version that this tab last read or wrote was saved, if there is one. */
  get savedAt(): number | undefined {
    return this.#stored.value?.savedAt;
  }

  /** Another tab has the maze open, so a change here would make a copy. */
  get isElsewhere(): boolean {
    return this.#claim.value?.isElsewhere.value ?? false;
  }

  start(): void {
    this.#claim.value = new Claim(this.maze.id);
    const watchers = [
      effect(() => {
        this.#now();
        if (this.#wantsStoring()) untracked(() => this.save());
      }),
      shelf.changesElsewhere.subscribe(() => this.#enqueue(() => this.#lookForLater())),
    ];
    this.#stopWatching = () => {
      for (const stop of watchers) stop();
    };
  }

  /** Resolves once every change so far is stored, or storing it has failed. */
  save(): Promise<void> {
    return this.#enqueue(() =>
      this.#writeIfChanged().catch((error) => {
        this.#failure.value = error?.code === "storage-full" ? "full" : "blocked";
        throw error;
      }),
    );
  }

  /** Saves until no work is left, even that done meanwhile. Resolves to whether it got there. */
  async finish(): Promise<boolean> {
    let tried: Version | undefined;
    while (!sameWork(this.#now(), tried)) {
      this.maze.document.end();
      tried = this.#now();
      await this.save();
    }
    return !this.hasUnsavedWork.peek();
  }

  /** Stops storing it. With `discard` it leaves the shelf too, unless another tab has changed it. */
  stop(discard = false): Promise<void> {
    this.#stopWatching();
    this.#claim.peek()?.release();
    this.#claim.value = undefined;
    return this.#enqueue(async () => {
      const stored = this.#stored.peek();
      if (!stored || !discard) return;
      await shelf.remove(this.maze.id, stored.savedAt);
      this.#stored.value = undefined;
    });
  }

  /** Returns what to call once the maze, as it is now, has gone into a file. */
  beginExport(): () => void {
    const version = this.#now();
    return () => {
      this.#inFile.value = version;
    };
  }

  /** The maze as the shelf would hold it. */
  async snapshot(): Promise<shelf.Shelved> {
    const entry = this.#entry((this.isStored && this.savedAt) || stamp());
    return { entry, weights: (await this.maze.document.snapshot()).weights };
  }

  #now(): Version {
    const { document, name, program, settings } = this.maze;
    return { edits: document.finished.value, name, program, settings, keeping: this.keeping };
  }

  #wantsStoring(): boolean {
    return this.keeping === "kept" || this.keeping === "draft";
  }

  #entry(savedAt: number): shelf.Entry {
    const { id, name, settings, program, document } = this.maze;
    const { width, height, starts, goals } = document.info.peek();
    const setup = toSetup(settings);
    const isDraft = this.keeping === "draft";
    return {
      id,
      name,
      width,
      height,
      starts,
      goals,
      features: document.features.peek(),
      setup,
      ...(program && { program }),
      isDraft,
      savedAt,
    };
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).catch(console.warn);
    return this.#queue;
  }

  async #lookForLater(): Promise<void> {
    if (this.savedAt === undefined) return;
    const entry = await shelf.entryOf(this.maze.id);
    if (entry?.savedAt === this.savedAt) this.#fate.value = undefined;
    else this.#fate.value = entry ? "changed" : "deleted";
  }

  async #writeIfChanged(): Promise<void> {
    await this.#claim.peek()?.known;
    if (!this.#claim.peek() || !this.#wantsStoring()) return;
    const [now, stored] = [this.#now(), this.#stored.peek()];
    const isSame = now.settings === stored?.settings && now.keeping === stored.keeping;
    if (isSame && sameWork(now, stored)) return;
    if (stored && this.isElsewhere) return this.#giveWay(stored);

    const { document } = this.maze;
    const entry = this.#entry(stamp(stored?.savedAt));
    const touched = document.takeTouched();
    const range = stored && this.#isInStep ? touched : ([0, entry.width * entry.height] as const);
    const cells = document.cells();
    const pages = shelf.paginate(range, (from, to) => cells.copy(from, to));
    this.#isInStep = false;
    const found = await shelf.write(entry, pages, stored?.savedAt).finally(() => cells.free());
    if (found === stored?.savedAt) return this.#wrote({ ...now, savedAt: entry.savedAt });
    if (found !== undefined) return this.#giveWay(stored);
    // It has gone from the shelf, but it is still in use here.
    this.#stored.value = undefined;
    return this.#writeIfChanged();
  }

  #wrote(version: Version & { savedAt: number }): void {
    this.#isInStep = true;
    this.#stored.value = version;
    this.#fate.value = this.#failure.value = undefined;
    if (hasAskedToPersist || !this.maze.isTouched) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.warn);
  }

  /** Leaves the stored maze to another tab. New work goes to a copy; new settings are not worth one. */
  async #giveWay(stored: Version | undefined): Promise<void> {
    if (sameWork(this.#now(), stored) || !this.#claim.peek()) return;
    batch(() => {
      this.maze.takeNewId();
      this.#stored.value = undefined;
      this.#fate.value = undefined;
      this.#claim.peek()?.release();
      this.#claim.value = new Claim(this.maze.id);
      setCopied({ maze: this.maze, from: (stored ?? this.maze).name });
    });
    await this.#writeIfChanged();
  }
}
