// The solver's limits, for controls to offer. The solver is what enforces them.
export const MAX_SIDE = 8192;
export const MAX_WEIGHT = 255;
export const MAX_BRUSH = 255;
export const MAX_HEURISTIC_WEIGHT = 1000;
