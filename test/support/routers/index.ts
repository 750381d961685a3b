import { market as ourMarket } from "../../../src/routers/market.js";
import { reference } from "../../../src/routers/reference.js";
import onlyAgent from "./agent-only.js";
import auction from "./auction.js";
import contrary from "./contrary.js";
import market from "./market.js";
import { agentOnly, someFields } from "./parts/views.js";
import randomTies from "./random-ties.js";
import { promising } from "./some-features.js";
import onlySome from "./some-fields.js";
import verbatim from "./verbatim.js";

const PRESETS = ["basic", "adr-0100", "full"];
const FEATURES = ["spelling", "aliases", "generalists", "merit", "pins", "cheapest", "exploration", "recovery"];

const under = (contracts, routers) =>
  contracts.flatMap((contract) => Object.entries(routers).map(([name, route]) => ({ name, contract, route })));

const inEveryView = (name, route) => ({
  [name]: route,
  [`${name}, agent only`]: agentOnly(route),
  [`${name}, some fields`]: someFields(route),
});

/** Routers that keep a preset. Any failure on one of them is a false alarm. */
export const correctRouters = [
  ...under(PRESETS, {
    reference,
    contrary,
    "random-ties": randomTies,
    "agent-only": onlyAgent,
    "some-fields": onlySome,
  }),
  ...under(["basic"], { verbatim, ...inEveryView("no feature", promising("basic")) }),
  ...under(["auction"], inEveryView("auction", auction)),
  ...under(["market"], { "built-in market": ourMarket, ...inEveryView("market", market) }),
];

/** Each feature alone, and each pair: kept by a router that knows no other, and by one that knows them all. */
export const partialRouters = FEATURES.flatMap((feature, at) =>
  FEATURES.slice(at).flatMap((other) => {
    const contract = [...new Set([feature, other])].join();
    return under([contract], { ...inEveryView("some-features", promising(contract)), "random-ties": randomTies });
  }),
);
