import { expose } from "comlink";
import { GifWriter } from "./writer.ts";

expose(new GifWriter());
