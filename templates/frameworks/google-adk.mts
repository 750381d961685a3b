// Runs routecheck's fleets on Google's ADK. Change it to match how you build and run your agents.
import { Gemini, InMemoryRunner, LlmAgent, setLogger } from "@google/adk";
import type { HandoffAgent, HandoffFleet, ModelAccess } from "routecheck";

// ADK exports traces only once a program sets up an exporter. This also stops one that something else has set up.
process.env.OTEL_SDK_DISABLED = "true";
// Otherwise a project that uses Vertex AI would sign in to it.
process.env.GOOGLE_GENAI_USE_ENTERPRISE = "false";
setLogger(null);

export default async function run({ agents, start, max_turns, input }: HandoffFleet, { url, key }: ModelAccess) {
  const build = ({ id, prompt, description, parent, handoffs }: HandoffAgent): LlmAgent =>
    new LlmAgent({
      name: id,
      description,
      instruction: prompt,
      model: new Gemini({ model: "gemini-2.5-flash", apiKey: key }),
      generateContentConfig: { httpOptions: { baseUrl: new URL(url).origin } },
      subAgents: agents.filter((other) => other.parent === id).map(build),
      disallowTransferToParent: !handoffs.some((to) => to === parent),
      disallowTransferToPeers: !agents.some((other) => other.parent === parent && handoffs.includes(other.id)),
    });
  const runner = new InMemoryRunner({ agent: build(agents.find(({ id }) => id === start) as HandoffAgent) });
  const newMessage = { role: "user", parts: [{ text: input }] };
  for await (const event of runner.runEphemeral({ userId: "u", newMessage, runConfig: { maxLlmCalls: max_turns } })) {
    if (event.errorMessage) throw new Error(event.errorMessage);
  }
}
