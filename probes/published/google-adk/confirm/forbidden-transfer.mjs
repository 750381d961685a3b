// disallowTransferToPeers and disallowTransferToParent only change what the model is told. If it names the agent, that runs.
import { BaseLlm, InMemoryRunner, LlmAgent, setLogger } from "@google/adk";

setLogger(null);

/** Who runs, if the model names these agents one after the other. */
async function whoRuns(...picks) {
  const ran = [];
  class Scripted extends BaseLlm {
    async *generateContentAsync() {
      ran.push(this.model);
      const agentName = picks.shift();
      const part = agentName ? { functionCall: { name: "transfer_to_agent", args: { agentName } } } : { text: "Done." };
      yield { content: { role: "model", parts: [part] } };
    }
  }
  const agent = (name, more) => new LlmAgent({ name, model: new Scripted({ model: name }), ...more });
  // Billing has a sub-agent of its own, so it is given the tool.
  const billing = agent("billing", {
    subAgents: [agent("invoices")],
    disallowTransferToPeers: true,
    disallowTransferToParent: true,
  });
  const runner = new InMemoryRunner({ agent: agent("triage", { subAgents: [billing, agent("refunds")] }) });
  for await (const _ of runner.runEphemeral({ userId: "u", newMessage: { role: "user", parts: [{ text: "Hi" }] } }));
  return ran;
}

const [peer, parent] = [await whoRuns("billing", "refunds"), await whoRuns("billing", "triage")];
const grandchild = await whoRuns("invoices");
console.log(`billing names its peer, and these run: ${peer.join(", ")}`);
console.log(`billing names its parent, and these run: ${parent.join(", ")}`);
console.log(`triage names billing's sub-agent, and these run: ${grandchild.join(", ")}`);
console.log(
  peer[2] === "refunds" && parent[2] === "triage" && grandchild[1] === "invoices" ? "reproduced" : "not reproduced",
);
