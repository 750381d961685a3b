import { dispatcherFor } from "./parts/dispatcher.js";
import { fickle } from "./parts/habits.js";

/** A router that keeps this contract and no more: without `spelling` it is verbatim, without `merit` it ranks its own way. */
export const promising = (contract) => dispatcherFor(contract, fickle());

export default promising("aliases,pins,recovery");
