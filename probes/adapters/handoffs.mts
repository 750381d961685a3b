// A routecheck adapter for hand-offs, around a small framework. Make `run` build and run the agents with yours.
// It returns or throws when the run ends, and reports nothing else: routecheck plays the model, and sees who calls it.

type Agent = { id: string; prompt: string; description: string; handoffs: string[]; routable: boolean };
type Scenario = { agents: Agent[]; start: string; max_turns: number; input: string };

export default async function run(scenario: Scenario, model: { url: string; key: string }): Promise<void> {
  const { agents, start, max_turns, input } = scenario;
  let agent = agents.find(({ id }) => id === start) as Agent;
  for (let turn = 0; turn < max_turns; turn++) {
    // An id may hold characters that a tool's name may not, so the tools are numbered.
    const offered = new Map(
      agents.flatMap((to, at) => (to.routable && agent.handoffs.includes(to.id) ? [[`transfer_to_${at}`, to]] : [])),
    );
    const tools = [...offered].map(([name, { description }]) => ({
      type: "function",
      function: { name, description, parameters: { type: "object", properties: {} } },
    }));
    const messages = [
      { role: "system", content: agent.prompt },
      { role: "user", content: input },
    ];
    const response = await fetch(`${model.url}/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${model.key}`, "content-type": "application/json" },
      body: JSON.stringify({ model: "stand-in", messages, ...(tools.length > 0 && { tools }) }),
    });
    if (!response.ok) throw new Error(`The model answered ${response.status}.`);
    const name = (await response.json()).choices[0].message.tool_calls?.[0]?.function.name;
    if (name === undefined) return;
    const next = offered.get(name);
    if (!next) throw new Error(`There is no tool ${name}.`);
    agent = next;
  }
  throw new Error("Too many turns.");
}
