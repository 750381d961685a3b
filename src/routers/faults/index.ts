import { registerFaults } from "../built-in.js";
import { answerFaults } from "./answers.js";
import { auctionFaults } from "./auction.js";
import { bootFaults } from "./boot.js";
import { contractFaults } from "./contract/index.js";
import { enrolmentFaults } from "./enrolment.js";
import type { Fault } from "./fault.js";
import { fuzzyFaults } from "./fuzzy.js";
import { gateFaults } from "./gate.js";
import { marketFaults } from "./market.js";
import { meritFaults } from "./merit.js";
import { pinFaults } from "./pins.js";
import { poolFaults } from "./pool/index.js";
import { rebuiltFaults } from "./rebuilt.js";
import { recoveryFaults } from "./recovery.js";
import { resolverFaults } from "./resolver.js";
import { selectionFaults } from "./selection.js";
import { shortlistFaults } from "./shortlist.js";
import { spellingFaults } from "./spelling.js";
import { stateFaults } from "./state.js";

/** By the headings of docs/reference/faults.md. */
export const faultGroups: Readonly<Record<string, readonly Fault[]>> = {
  "Rebuilt from Cambrian's live probe": rebuiltFaults,
  Enrolment: enrolmentFaults,
  Pins: pinFaults,
  Resolver: resolverFaults,
  Spelling: spellingFaults,
  "Loose matching": fuzzyFaults,
  Gate: gateFaults,
  Merit: meritFaults,
  "Semantic filter and ranking": shortlistFaults,
  Selection: selectionFaults,
  Boots: bootFaults,
  Recovery: recoveryFaults,
  "State that outlives its step or request": stateFaults,
  "Answers and refusals": answerFaults,
  Auction: auctionFaults,
  Market: marketFaults,
};

export const faults: readonly Fault[] = Object.values(faultGroups).flat();

registerFaults([...faults, ...contractFaults, ...poolFaults]);
