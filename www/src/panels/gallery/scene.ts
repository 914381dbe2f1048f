// What the engine shows of an example at one moment. All searching is done in workers.

import type { MazeData, Viewport } from "mazewright/manual";
import { packColour, packedColours } from "../../board/palette.ts";
import { Connection } from "../../engine/connection.ts";
import { drawable, type PaneFrame } from "../../engine/frame.ts";
import { Drawing, JobWorker, visibleRegion } from "../../engine/index.ts";
import { toImageData } from "../../engine/region.ts";
import type { Orders, Report } from "../../engine/stage.ts";
import type { Rules } from "../../state/setup.ts";
import { ramp } from "../heat-map/heat.ts";
import { type Example, mazeOf, settingsOf } from "./example.ts";

/** Long enough for the units to have formed streams. */
const CROWD_SECONDS = 1.5;
const CROWD_TICK = 0.1;

export interface Scene {
  maze: MazeData;
  rules: Rules;
  terrain: ImageData;
  panes: Partial<Pick<PaneFrame, "overlay" | "path">>[];
  /** As `Crowd.advance` gives them. */
  units?: Float32Array;
}

/** Stages one example at a time, in the current theme. */
export class Studio {
  readonly #jobs = new JobWorker();
  readonly #stage = new Connection("library");

  /** The scene is no more than `pixels` wide. */
  async sceneOf(example: Example, pixels: number): Promise<Scene> {
    const [palette, heat] = [packedColours.peek(), Uint32Array.from(ramp.peek(), packColour)];
    const maze = await mazeOf(example, this.#jobs);
    const { rules, crowd, heatMap } = settingsOf(example);
    const region = visibleRegion(maze, 0, 0, maze.width, maze.height, pixels / maze.width);
    const viewport = { region, palette, labels: false, differences: false };
    const scene = { maze, rules, terrain: await terrainOf(maze, viewport) };
    if (crowd > 0) return { ...scene, panes: [{}], units: await this.#crowd(maze, rules, crowd) };
    if (!heatMap) return { ...scene, panes: await this.#search(example, maze, viewport) };
    const input = { changed: maze, rules, region, ramp: heat, labels: false };
    const frame = await this.#jobs.run("heat", input);
    return { ...scene, panes: [frame ? { overlay: toImageData(frame.image) } : {}] };
  }

  close(): void {
    this.#jobs.close();
    this.#stage.close();
  }

  async #search(example: Example, maze: MazeData, viewport: Viewport): Promise<PaneFrame[]> {
    const { algorithms, program, moment } = example;
    const { rules, panes: all } = settingsOf(example);
    const panes = all.slice(0, algorithms.length).map((pane) => ({ ...pane, ...rules }));
    const read = program && (await this.#jobs.run("readLog", [maze, program.log, {}]));
    const orders = { maze, panes, recording: read?.recording, viewport };
    let report = await this.#settle({ ...orders, seek: { to: "end" } });
    if (moment !== undefined) {
      const steps = Math.min(...(report.verdicts ?? []).map((verdict) => verdict.steps));
      report = await this.#settle({ seek: { to: "step", step: Math.round(steps * moment) } });
    }
    return report.frame ? drawable(report.frame).panes : [];
  }

  /** The stage's last report has its frame. */
  async #settle(orders: Orders): Promise<Report> {
    const report = await this.#stage.call<Report>((service) => service.turn(orders));
    return report.busy ? this.#settle({}) : report;
  }

  async #crowd(maze: MazeData, rules: Rules, count: number): Promise<Float32Array> {
    const move = (changed?: MazeData) =>
      this.#jobs.run("moveCrowd", { changed, rules, count, seconds: CROWD_TICK });
    let frame = await move(maze);
    for (let time = 0; time < CROWD_SECONDS; time += CROWD_TICK) frame = await move();
    return frame.units;
  }
}

async function terrainOf(maze: MazeData, { region, palette }: Viewport): Promise<ImageData> {
  const drawing = await Drawing.open(maze);
  const image = drawing.paint(region, palette);
  drawing.free();
  return image;
}
