// The worker of the first view. It holds the engine's stage while the maze is small.

import { expose } from "comlink";
import { initSync, Race } from "#starter";
import { stageService } from "./stage-service.ts";

expose(stageService({ initSync, Race }));
