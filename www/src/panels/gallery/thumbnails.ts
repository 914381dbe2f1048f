import { theme } from "../../state/environment.ts";
import { owned } from "../../state/owned.ts";
import type { Example } from "./example.ts";
import { EXAMPLES } from "./examples.ts";
import { type Scene, Studio } from "./scene.ts";

/** Twice the size of a card's picture, for sharp screens. */
export const THUMBNAIL = { width: 480, height: 300 };

type Scenes = ReadonlyMap<Example, Scene>;

const [scenes, setScenes] = owned<Record<"light" | "dark", Scenes>>({
  light: new Map(),
  dark: new Map(),
});

/** Undefined until it has been staged in the current theme. */
export const sceneOf = (example: Example) => scenes.value[theme.value].get(example);

/** Stages the scenes that the current theme lacks, in the cards' order. Returns what stops that. */
export function stageScenes(onError: (error: unknown) => void): (() => void) | undefined {
  const shade = theme.value;
  const missing = EXAMPLES.filter((example) => !scenes.peek()[shade].has(example));
  if (missing.length === 0) return undefined;
  const studio = new Studio();
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    studio.close();
  };
  const stageAll = async () => {
    for (const example of missing) {
      const scene = await studio.sceneOf(example, THUMBNAIL.width);
      setScenes({ ...scenes.peek(), [shade]: new Map(scenes.peek()[shade]).set(example, scene) });
    }
  };
  stageAll()
    .catch((error) => isStopped || onError(error))
    .finally(stop);
  return stop;
}
