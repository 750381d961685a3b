import { milliseconds } from "../../contract/key.js";

/** The schema of `grace_ms`, which both `heartbeat` and `breaker` have. */
export const graceSchema = milliseconds.meta({ description: "How much later the router may notice", default: 0 });
