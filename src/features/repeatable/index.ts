import type { Feature } from "../feature.js";
import { repeatableInvariant, repeats } from "./repeatable.js";

/** The same scenario gets the same decisions. Without this feature a router may break ties as it likes each time. */
export const repeatable: Feature = () => ({ invariants: [repeatableInvariant], variants: repeats });
