// An outside router that starts its own agents, for a probe to witness.
//   routecheck probe --target probes/spawning-router.ts --contract adr-0100
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { type Decision, router, type Scenario } from "routecheck";

export default async function route(scenario: Scenario): Promise<Decision[]> {
  const decisions = router("reference")(scenario); // Your own choice goes here.
  const running = new Map<string, { child: ChildProcessWithoutNullStreams; lines: AsyncIterator<string> }>();

  for (const [index, step] of scenario.steps.entries()) {
    const agent = scenario.agents.find(({ id }) => id === decisions[index]?.agent);
    // Only a probe gives commands, and a warm agent is taken to be running elsewhere.
    if (!agent?.command || agent.warm) continue;

    let worker = running.get(agent.id);
    if (!worker) {
      const child = spawn(agent.command, { shell: true });
      worker = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
      running.set(agent.id, worker);
      await worker.lines.next(); // {"ready": ...}
    }
    worker.child.stdin.write(`${JSON.stringify({ ask: "work", step: step.id, query: step.query })}\n`);
    await worker.lines.next(); // {"done": true}
  }
  for (const { child } of running.values()) child.stdin.end();
  return decisions;
}
