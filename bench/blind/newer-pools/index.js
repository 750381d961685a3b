// Pools for a blind trial. They were written from the manual alone, by a model that did not run routecheck on them.
// Eight sound pools, and forty faulty ones: each is a sound one with one bug switched on.
import * as ciScheduler from "./ci-scheduler.js";
import * as edgeBalancer from "./edge-balancer.js";
import * as gpuCluster from "./gpu-cluster.js";
import * as jobQueue from "./job-queue.js";
import * as llmGateway from "./llm-gateway.js";
import { play } from "./runtime.js";
import * as smsSender from "./sms-sender.js";
import * as supportDesk from "./support-desk.js";
import { toScenario, witnesses } from "./witnesses.js";
import * as workflowEngine from "./workflow-engine.js";

const pools = Object.entries({
  "llm-gateway": llmGateway,
  "ci-scheduler": ciScheduler,
  "job-queue": jobQueue,
  "workflow-engine": workflowEngine,
  "support-desk": supportDesk,
  "edge-balancer": edgeBalancer,
  "gpu-cluster": gpuCluster,
  "sms-sender": smsSender,
});

const creator = (build, bug) => () => (scenario) => play(build, bug, scenario);

export const sound = pools.map(([name, { contract, build, summary }]) => ({
  name,
  contract,
  create: creator(build),
  summary,
}));

/** `witness` is a scenario that shows the bug, and `breaks` is the invariant that should fail on it. */
export const faulty = pools.flatMap(([parent, { contract, build, bugs }]) =>
  Object.entries(bugs).map(([bug, summary]) => ({
    name: `${parent}/${bug}`,
    parent,
    contract,
    create: creator(build, bug),
    summary,
    witness: toScenario(contract, witnesses[parent][bug]),
    breaks: witnesses[parent][bug][0],
  })),
);
