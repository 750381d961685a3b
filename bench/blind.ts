// The routers in blind/ were written by a model that had read the docs and had not seen the generators. They never change.
import { check } from "../dist/engine/check.js";
import { parseContract } from "../dist/features/index.js";
import { outcomeOf } from "../dist/result/outcome.js";
import * as frameworks from "./blind/frameworks/index.js";
import * as frozen from "./blind/index.js";
import * as newerPools from "./blind/newer-pools/index.js";
import * as pools from "./blind/pools/index.js";
import { printTable } from "./figures.js";
import { firstFailure } from "./first-failure.js";

/** A copy, as a router outside this process would be sent. */
export const onCopies = (route) => (scenario) => route(JSON.parse(JSON.stringify(scenario)));

/** What a default run holds against a router, or undefined. It stops at the first failure. */
async function quickly({ contract, create }) {
  return (await firstFailure(onCopies(create()), contract, 1))?.message;
}

/** The same from a whole default check, which also says if it tested too little. */
async function wholly({ name, contract, create }) {
  const result = await check({ spec: { target: name, route: create() }, contract: parseContract(contract) });
  const { code, headline } = outcomeOf(result);
  if (code === 3) console.log(`${name}: ${headline}`);
  return result.defects[0]?.message;
}

async function namesWhere(routers, run, fails) {
  const names = [];
  for (const router of routers) {
    const found = await run(router);
    if (Boolean(found) === fails) names.push(found ? `${router.name} (${found})` : router.name);
  }
  return names;
}

async function trial({ faulty, sound }, runFaulty = quickly) {
  const [missed, accused] = [await namesWhere(faulty, runFaulty, false), await namesWhere(sound, wholly, true)];
  printTable(
    ["blind trial", "routers", "that fail a default run"],
    [
      ["faulty", faulty.length, faulty.length - missed.length],
      ["sound", sound.length, accused.length],
    ],
  );
  console.log(`Missed: ${missed.join(", ") || "none"}. Accused: ${accused.join(", ") || "none"}.\n`);
}

export const blindParts = {
  blind: () => trial(frozen),
  "blind-pools": () => trial(pools),
  "blind-newer-pools": () => trial(newerPools),
  "blind-frameworks": () => trial(frameworks, wholly),
};
