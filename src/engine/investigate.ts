import { bySeverity } from "../result/severity.js";
import { compact } from "../scenario/compact.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Scenario } from "../scenario/types.js";
import { counted } from "../wording/numbers.js";
import { confirmAll } from "./2-confirm/confirm-all.js";
import type { Inquiry } from "./2-confirm/inquiry.js";
import { shrinkAll } from "./3-shrink/shrink-all.js";
import { type Named, nameCauses } from "./4-cause/name-causes.js";
import { isSilence, unlessStopped } from "./client.js";
import { defectOf } from "./counterexample.js";
import { withAgentsInvolved } from "./given-fleet.js";
import type { FirstSeen } from "./tally.js";

/** Stages 2 to 4, which every command that searches for failures shares. They turn the failures into defects, worst first. */
export async function investigate(firstSeen: Iterable<FirstSeen>, inquiry: Inquiry): Promise<Named[]> {
  const { clients, budget, contract, scope } = inquiry;
  const failures = [...firstSeen].sort((a, b) => bySeverity(a.counterexample, b.counterexample));
  const inFlight = clients.flatMap(({ unanswered }) => unanswered);
  if (failures[0] && (await unlessStopped(hasDied(failures[0], inquiry)))) {
    budget.close();
    return failures.map((first) => asLastSeen(first, inFlight));
  }

  const confirmed = await confirmAll(failures, { ...inquiry, budget: budget.part({ share: 0.3 }) });
  const shrunk = await shrinkAll(confirmed, inquiry);
  const named = nameCauses(shrunk).sort((a, b) => bySeverity(a.defect, b.defect));

  const cutShort = shrunk.filter((failure) => failure.cutShort).length;
  const advice = "To finish one, give it to `routecheck minimise`.";
  if (cutShort > 0)
    clients[0].target.warnings.add(`Shrinking was cut short for ${counted(cutShort, "case")}. ${advice}`);
  if (!scope.fixedFleet) return named;
  return named.map((one) => ({ ...one, defect: withAgentsInvolved(one.defect, contract) }));
}

/** A server that has died fails on every scenario, so nothing can be confirmed or shrunk on it. */
async function hasDied({ counterexample }: FirstSeen, { clients, scope }: Inquiry): Promise<boolean> {
  const plain = withDefaults({ agents: [{ id: "a" }], steps: [{}] });
  const harmless = scope.fixedFleet ? { ...plain, agents: counterexample.scenario.agents } : plain;
  const servers = clients.filter(({ target }) => !target.restartable);
  return (await Promise.all(servers.map(({ ask }) => ask(harmless)))).some(isSilence);
}

/** Which request killed the server is not known, so the case holds all that might have. */
function asLastSeen(first: FirstSeen, inFlight: Scenario[]): Named {
  const { scenario, symptom, message } = first.counterexample;
  const others = ["crash", "timeout"].includes(symptom) ? inFlight.filter((other) => other !== scenario) : [];
  const suspects = others.length > 0 && {
    message: `${message} It never answered again. The cause is this request or one of the earlier ones listed, which were in flight with it.`,
    preceded_by: others.map(compact),
  };
  return { defect: { ...defectOf(first.counterexample, "unconfirmed"), ...suspects }, firstSeen: [first] };
}
