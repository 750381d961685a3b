import { router } from "../../../src/engine/library/router.js";
import { LEAST_LOAD, LIMITS, REGIONS, TENANCY } from "../../../src/routers/faults/contract/contracts.js";
import { contractFaults } from "../../../src/routers/faults/contract/index.js";
import { poolFaults } from "../../../src/routers/faults/pool/index.js";
import { soundContractRouters } from "./contracts/index.js";
import { soundTimelineRouters } from "./timelines/index.js";

/** The built-in under the contract of each fault and test router, and under some that mix their parts. */
function keeping(name, others, mixed) {
  const distinct = new Set([...others.map(({ contract }) => contract), ...mixed].map((one) => JSON.stringify(one)));
  return [...distinct].map((text) => ({ name, contract: JSON.parse(text), route: router(name, JSON.parse(text)) }));
}

const FREE = { uncovered: "free", untagged: "free" };

export const builtInContractRouters = keeping(
  "contract",
  [...contractFaults, ...soundContractRouters],
  [
    ...["basic", "full", "auction", "market"].flatMap((base) => [
      base,
      { extends: base, ...TENANCY },
      { extends: base, ...FREE, ...LIMITS },
    ]),
    { extends: "aliases,generalists,merit", tags: { spelling: "case" }, ...REGIONS },
    { extends: "merit,cheapest,pins,recovery", tags: { match: "any" }, retries: { max_attempts: 2 } },
    { extends: "spelling,aliases,pins,recovery", retries: { max_attempts: 4, repeat: true }, ...LEAST_LOAD },
    "market,merit,soft-pins",
    { extends: "auction,pins,spelling", ...REGIONS },
    { extends: "market,pins,aliases", ...REGIONS },
  ],
);

export const builtInPoolRouters = keeping(
  "pool",
  [...poolFaults, ...soundTimelineRouters],
  [
    { timeline: {} },
    "pool,adr-0100",
    { extends: "pool,pins", ...FREE, ...TENANCY },
    { extends: "pool,aliases,generalists", ...LIMITS },
    { extends: "adr-0100", ...REGIONS, timeline: { events: ["join", "leave", "update", "burst"], slots: true } },
    {
      ...LEAST_LOAD,
      timeline: { events: ["burst", "fail"], slots: true, queue: "any", on_fail: "retry", sessions: "hashed" },
    },
  ],
);
