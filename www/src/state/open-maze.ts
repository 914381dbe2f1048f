import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { SavedProgram } from "mazewright/manual";
import type { Drawing } from "../engine/drawing.ts";
import type { Settings } from "./setup.ts";

export interface Camera {
  /** The point at the middle of the board, in cells. */
  x: number;
  y: number;
  /** CSS pixels a cell. */
  scale: number;
}

export interface Contents {
  /** Left out, it is a new maze, however like another its cells are. */
  id?: string;
  name: string;
  document: Drawing;
  settings: Settings;
  program?: SavedProgram | undefined;
  /** The fragment of the link that it came from. */
  link?: string;
  /** That link is a student's homework. */
  isSheet?: boolean;
  /** Its settings are only for show, so until it is drawn on, the next maze starts from these. */
  handsDown?: Settings | undefined;
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** One maze, with all that belongs to it alone: its name, undo history, settings, camera and program. */
export class OpenMaze {
  readonly document: Drawing;
  readonly link: string | undefined;
  readonly isSheet: boolean;
  readonly handsDown: Settings | undefined;

  readonly #id;
  readonly #name;
  readonly #settings;
  readonly #loans = signal<readonly { lent: Partial<Settings> }[]>([]);
  readonly #camera = signal<Camera>();
  readonly #program;
  readonly #isRewritten = signal(false);

  /** The settings in force: its own, under whatever is borrowed. */
  readonly shownSettings: ReadonlySignal<Settings> = computed(() =>
    Object.assign({}, this.settings, ...this.#loans.value.map(({ lent }) => lent)),
  );

  constructor({
    id = newId(),
    name,
    document,
    settings,
    program,
    link,
    isSheet = false,
    handsDown,
  }: Contents) {
    this.link = link;
    this.isSheet = isSheet;
    this.handsDown = handsDown;
    this.document = document;
    this.#id = signal(id);
    this.#name = signal(name);
    this.#settings = signal(settings);
    this.#program = signal(program);
  }

  get id(): string {
    return this.#id.value;
  }

  get name(): string {
    return this.#name.value;
  }

  /** Its own settings, which are what is saved. */
  get settings(): Settings {
    return this.#settings.value;
  }

  /** Undefined while the whole maze is fitted to the board. */
  get camera(): Camera | undefined {
    return this.#camera.value;
  }

  get program(): SavedProgram | undefined {
    return this.#program.value;
  }

  /** Whether the user has named it, drawn on it or changed its program since it was opened. */
  get isTouched(): boolean {
    return this.#isRewritten.value || this.document.finished.value > 0;
  }

  rename(name: string): void {
    batch(() => {
      this.#name.value = name;
      this.#isRewritten.value = true;
    });
  }

  setProgram(program: SavedProgram | undefined): void {
    batch(() => {
      this.#program.value = program;
      this.#isRewritten.value = true;
    });
  }

  /** Parts it from the stored maze that it came from. */
  takeNewId(): void {
    this.#id.value = newId();
  }

  setCamera(camera: Camera | undefined): void {
    this.#camera.value = camera;
  }

  /** A setting that is changed stops being borrowed. */
  change(change: Partial<Settings>): void {
    batch(() => {
      this.#settings.value = { ...this.#settings.peek(), ...change };
      for (const loan of this.#loans.peek()) {
        const rest = Object.entries(loan.lent).filter(([key]) => !(key in change));
        loan.lent = Object.fromEntries(rest);
      }
    });
  }

  /** Puts some settings in force without saving them. Returns what gives them back. */
  borrow(lent: Partial<Settings>): () => void {
    const loan = { lent };
    this.#loans.value = [...this.#loans.peek(), loan];
    return () => {
      this.#loans.value = this.#loans.peek().filter((other) => other !== loan);
    };
  }
}
