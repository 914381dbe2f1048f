import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** The animation of a maze being made, while one plays. */
export const growing = signal<VNode | null>(null);
