import type { Bounds } from "../../generate/draw.js";

// Numbers come from grids that hold 0, 1, each threshold and its neighbours: a uniform draw would never hit them.

export const RATES = [0, 0, 0.1, 0.25, 0.4, 0.5, 0.5, 0.6, 0.74, 0.75, 0.9, 1, 1];
export const LATENCIES = [0, 0, 0, 1, 2, 5, 9, 10, 100, 1200, 6000];
export const CONTEXT_GROWTH = [0, 0, 0, 0, 1, 100, 1000, 4096];
export const COSTS = [0, 0, 0, 0.0000002, 0.0000004, 0.0005, 0.002, 0.005, 0.01, 0.02, 0.5, 3, 150];
export const SAMPLE_COUNTS = [0, 1, 1, 2, 12];
export const LOW_SIMILARITIES = [0, -0.5, 0.1, 0.19, 0.19999999];
export const SIMILARITIES = [...LOW_SIMILARITIES, 0.2, 0.2, 0.20000001, 0.21, 0.5, 0.9, 1];
export const WEIGHTS = [0, 0.1, 0.25, 0.5, 1];
export const CAPS = [0, 0, 1, 1, 2, 2, 3, 7];

/** With larger weights a merit could overflow to Infinity, which JSON cannot carry. */
export const ANY_WEIGHT: Bounds = { min: -1e300, max: 1e300 };
