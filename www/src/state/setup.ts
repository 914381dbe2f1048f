// A maze's settings, and the form that links, saved files and the browser's storage give them.

import type { Algorithm, Hand, Heuristic, MarkOn, RuleOptions, Ties } from "mazewright/manual";

export type Rules = Required<Omit<RuleOptions, "facing">> & Pick<RuleOptions, "facing">;

/** What a pane of a race may choose for itself. */
export interface PaneSettings {
  algorithm: Algorithm;
  order: string;
  /** Left out, the best one that never overestimates under the rules. */
  heuristic?: Heuristic | undefined;
  heuristicWeight: number;
  hand: Hand;
  mark: MarkOn;
  ties: Ties;
}

/** How cells are written for the reader. Nothing but display depends on it. */
export interface Coordinates {
  axes: "row-col" | "x-y";
  base: 0 | 1;
}

export interface Settings {
  readonly rules: Rules;
  /** The panes of a race. The other modes show only the first. */
  readonly panes: readonly PaneSettings[];
  /** The view that it was last in. A lesson is no view of this maze. */
  readonly mode: "explore" | "compare" | "program";
  readonly coordinates: Coordinates;
  readonly labels: boolean;
  /** The labels number the cells in the order of expansion, in place of the search's values. */
  readonly visitOrder: boolean;
  readonly arrows: boolean;
  /** In a race, picks out the cells that only one pane visited. */
  readonly differences: boolean;
  /** Colours and numbers the cells by their cost from the start, over the search. */
  readonly heatMap: boolean;
  /** Colours and numbers the cells by their connected region, in place of the heat map. */
  readonly regions: boolean;
  /** The units that follow a flow field, in place of the search; 0 for none. */
  readonly crowd: number;
  /** Colours the cells that the start can reach on this budget, unless it is 0. */
  readonly range: number;
  /** Draws the path with its corners cut, too. */
  readonly smooth: boolean;
  /** Keeps the verdict back until the timeline is at its end. */
  readonly holdVerdict: boolean;
}

export const MAX_RANGE = 1000;
export const MOST_PANES = 4;
export const FEWEST_PANES = 2;

// Settings that came after the first stored form. It leaves them out while they have these values.
const LATER_RULES = {
  diagonalCost: Math.SQRT2,
  hex: "odd-r",
  turnCost: 0,
  facing: undefined,
  fewestTurns: false,
  visit: "any",
  size: 1,
  within: 0,
  closest: false,
} as const;
const LATER_PANE_SETTINGS = { mark: "push", ties: "newest" } as const;

export const DEFAULT_RULES: Rules = { moves: 4, corners: "avoid", ...LATER_RULES };

export function defaultPane(algorithm: Algorithm): PaneSettings {
  return { algorithm, order: "URDL", heuristicWeight: 1, hand: "right", ...LATER_PANE_SETTINGS };
}

export const OPENING_SETTINGS: Settings = {
  rules: DEFAULT_RULES,
  panes: [defaultPane("backtrack"), defaultPane("bfs")],
  mode: "explore",
  coordinates: { axes: "row-col", base: 0 },
  labels: true,
  visitOrder: false,
  arrows: false,
  differences: false,
  heatMap: false,
  regions: false,
  crowd: 0,
  range: 0,
  smooth: false,
  holdVerdict: false,
};

/** How Moving AI's maps and scenarios write cells. */
export const MOVING_AI_COORDINATES: Coordinates = { axes: "x-y", base: 0 };

/** The opening algorithm would only give up on a large maze, so A* takes over unless it was chosen. */
export function suitedToLargeMaze(settings: Settings): Settings {
  if (settings.panes !== OPENING_SETTINGS.panes) return settings;
  return { ...settings, panes: [defaultPane("astar"), ...settings.panes.slice(1)] };
}

export type ViewEntry = [name: string, value: string];

/** Settings as they are stored. docs/formats.md fixes this form, so `Settings` is free to change. */
export interface StoredSetup extends RuleOptions {
  panes: Partial<PaneSettings>[];
  view: ViewEntry[];
}

/** Each is written only where it differs from the opening settings. */
const SWITCHES = [
  ["l", "labels"],
  ["o", "visitOrder"],
  ["r", "arrows"],
  ["d", "differences"],
  ["h", "heatMap"],
  ["g", "regions"],
  ["s", "smooth"],
  ["v", "holdVerdict"],
] as const;

/** The entries that have a value. */
export function viewEntries(entries: [name: string, value: string | false][]): ViewEntry[] {
  return entries.filter((entry): entry is ViewEntry => entry[1] !== false);
}

export function toSetup(settings: Settings): StoredSetup {
  const { rules, panes, mode, coordinates, crowd, range } = settings;
  const view = viewEntries([
    ["m", mode === "compare" ? "race" : mode === "program" && mode],
    ["x", coordinates.axes === "x-y" && "1"],
    ["b", coordinates.base === 1 && "1"],
    ["n", crowd > 0 && String(crowd)],
    ["a", range > 0 && String(range)],
  ]);
  for (const [key, name] of SWITCHES) {
    if (settings[name] !== OPENING_SETTINGS[name]) view.push([key, settings[name] ? "1" : "0"]);
  }
  const stored = panes.map((pane) => without(LATER_PANE_SETTINGS, tidyPane(pane)));
  return { ...without(LATER_RULES, rules), panes: stored, view };
}

function without<Values extends object>(
  defaults: Partial<Values>,
  values: Values,
): Partial<Values> {
  const differs = ([key, value]: [string, unknown]) => value !== defaults[key as keyof Values];
  return Object.fromEntries(Object.entries(values).filter(differs)) as Partial<Values>;
}

/** The defaults, each replaced by what is given for it. Whatever else is given is dropped. */
function over<Values extends object>(defaults: Values, given: Partial<Values>): Values {
  const filled = ([key, value]: [string, unknown]) => [key, given[key as keyof Values] ?? value];
  return Object.fromEntries(Object.entries(defaults).map(filled));
}

export function fromSetup(setup: StoredSetup): Settings {
  const keys = new Map(setup.view);
  const mode = keys.get("m");
  const given = setup.panes.slice(0, MOST_PANES).map(tidyPane);
  const panes = [...given, ...OPENING_SETTINGS.panes.slice(given.length)];
  const isOpening = JSON.stringify(panes) === JSON.stringify(OPENING_SETTINGS.panes);
  const amount = (key: string) =>
    /^\d{1,5}(\.\d+)?$/.test(keys.get(key) ?? "") ? Number(keys.get(key)) : 0;
  const switches = SWITCHES.map(([key, name]) => [name, keys.has(key) !== OPENING_SETTINGS[name]]);
  return {
    ...Object.fromEntries(switches),
    crowd: Math.floor(amount("n")),
    range: Math.min(amount("a"), MAX_RANGE),
    rules: over(DEFAULT_RULES, setup),
    panes: isOpening ? OPENING_SETTINGS.panes : panes,
    mode: mode === "race" ? "compare" : mode === "program" ? mode : "explore",
    coordinates: { axes: keys.has("x") ? "x-y" : "row-col", base: keys.has("b") ? 1 : 0 },
  };
}

/** Only the fields that the page has a control for. */
function tidyPane(pane: Partial<PaneSettings>): PaneSettings {
  const { heuristic } = pane;
  return { ...over(defaultPane("astar"), pane), ...(heuristic && { heuristic }) };
}

export const isForGames = ({ size, within, closest }: Rules) => size > 1 || within > 0 || closest;

/** The rules for another maze, less those of the unit that cannot go with the rest or were for one goal. */
export function fitted(rules: Rules): Rules {
  const size = rules.moves === 4 || rules.moves === 8 ? rules.size : 1;
  return { ...rules, size, within: rules.visit === "all" ? 0 : rules.within, closest: false };
}
