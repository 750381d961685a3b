import { registerFaults } from "../../src/routers/built-in.js";
import { contractFaults } from "../../src/routers/faults/contract/index.js";
import { faults } from "../../src/routers/faults/index.js";
import { poolFaults } from "../../src/routers/faults/pool/index.js";

const all = [...faults, ...contractFaults, ...poolFaults];

/** The target for a router of a test's own. It runs in this process, where a module's would be restarted many times. */
export function ownRouter(route) {
  const name = `own-${all.length}`;
  all.push({ name, around: () => route });
  registerFaults(all);
  return `fault:${name}`;
}

/** A router that reports `agent` alone. `choose` gets a step's tags, the routable agents, those that cover it, and all. */
export function choosing(choose) {
  return ownRouter(({ agents, steps }) =>
    steps.map(({ required_capabilities: tags, query }) => {
      const routable = agents.filter((agent) => agent.routable);
      const covers = ({ capabilities }) => tags.every((tag) => capabilities.includes(tag));
      const [able, all] = [routable.filter(covers), agents.filter(covers)];
      return { agent: choose({ tags, query, routable, able, all })?.id ?? null };
    }),
  );
}
