// Agents that are spawned in the same millisecond get the same id, and each replaces the one before.
import { RuvSwarm } from "ruv-swarm/src/index-enhanced.js";

const ruv = await RuvSwarm.initialize({ enablePersistence: false, enableNeuralNetworks: false });
const swarm = await ruv.createSwarm({ maxAgents: 10 });
const skills = ["search", "code", "review", "test", "write", "plan", "deploy", "audit"];
await Promise.all(skills.map((skill) => swarm.spawn({ name: skill, capabilities: [skill] })));

const refused = [];
for (const skill of skills) {
  await swarm.orchestrate({ description: skill, requiredCapabilities: [skill] }).catch(() => refused.push(skill));
}
console.log(`${skills.length} agents were spawned, and the swarm has ${swarm.agents.size}. Refused: ${refused}.`);
// The package prints as it exits, and the verdict must come last.
const lost = swarm.agents.size < skills.length && refused.length > 0;
if (lost) console.log("Agents were lost, and tasks for their skills were refused.");
process.on("exit", () => console.log(lost ? "reproduced" : "not reproduced"));
process.exit();
