import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import { refusalIsLawful } from "../../judge/outcome.js";
import type { Feature } from "../feature.js";
import { loudRefusal } from "./loud-refusal.js";
import { noFalseRefusal } from "./no-false-refusal.js";

/** A router that refuses everything is lawful wherever nobody is eligible, so such a run would pass and show nothing. */
const A_STEP_SERVED: MustSee = {
  id: "served",
  cause: "no step was ever given to an agent, since nobody was eligible or the contract let the router refuse",
  mend: "Check that some routable agent has a step's tags and keeps every rule, and that the adapter passes the fleet on.",
  // A wrongful refusal is a defect, and so was tested, even where a waiver lets the run pass.
  seenIn: onSomeStep((view) => view.given.length > 0 || refusalIsLawful(view) === false),
};

/** A step is refused only where nobody can take it, and a refusal tells the truth. */
export const refusals: Feature = () => ({ invariants: [noFalseRefusal, loudRefusal], mustSee: [A_STEP_SERVED] });
