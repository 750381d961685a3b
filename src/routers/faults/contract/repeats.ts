import type { Parts } from "../../contract/request.js";
import type { ContractFault } from "./fault.js";

/** Ties go to the agent at this place in the list, counted round and round. Every such answer is lawful by itself. */
function tiesFrom(place: () => number, sound: Parts): Partial<Parts> {
  return {
    rank(agents, tags, request) {
      const start = place() % agents.length;
      return sound.rank([...agents.slice(start), ...agents.slice(0, start)], tags, request);
    },
  };
}

let routersStarted = 0;

export const repeatFaults: ContractFault[] = [
  {
    name: "ties-at-random",
    summary: "A tie is broken by a random number that has no seed.",
    invariant: "repeatable",
    contract: "basic,repeatable",
    parts: (sound) => tiesFrom(() => Math.floor(Math.random() * 2 ** 30), sound),
  },
  {
    name: "ties-in-turn",
    summary: "A tie is broken by a counter that outlives the request.",
    invariant: "repeatable",
    contract: "basic,repeatable",
    parts(sound) {
      let turn = 0;
      return tiesFrom(() => turn++, sound);
    },
  },
  {
    name: "ties-by-process",
    summary: "A tie is broken by a number that is chosen at start-up, as Python's hash seed is.",
    invariant: "repeatable",
    contract: "basic,repeatable",
    parts(sound) {
      const salt = routersStarted++;
      return tiesFrom(() => salt, sound);
    },
  },
];
