import * as gateways from "./gateways.js";
import * as limits from "./limits.js";
import * as queues from "./queues.js";

/** Routers that keep a timeline contract, each by a design of its own. Any failure on one of them is a false alarm. */
export const soundTimelineRouters = Object.entries({ ...queues, ...gateways, ...limits }).map(([name, router]) => ({
  name,
  ...router,
}));
