// Peers pass one conversation along, each by a tool of its own. OpenAI chat completions.
import { chat, TurnLimitError } from "./clients.js";

export const summary = "A swarm of peers, with one transfer tool for each agent, on OpenAI chat completions.";
export const contract = {
  handoffs: { topology: "graph", control: "transfer", parallel: "one", max_turns: true, disabled: true },
};
export const bugs = {
  "slug-collision": "Ids that differ only in case or punctuation get the same tool name.",
  "suffix-after-cut": "The number that makes a tool name unique is added after the name is cut to 64 characters.",
  "fleet-wide-lookup": "A tool call is looked up among all agents, and not among those that the speaker lists.",
  "extra-calls-unanswered": "Once a transfer is accepted, the other calls of that answer get no result.",
  "disabled-only-hidden": "A disabled agent's tool is hidden from the model, but still works if it is called.",
};

/** Gives each agent a tool name that is valid and unique in the fleet. */
function toolNames(agents, bug) {
  const names = new Map();
  const taken = new Set();
  for (const { id } of agents) {
    const base = `transfer_to_${id.toLowerCase().replace(/[^a-z0-9]/g, "_")}`.slice(0, 64);
    let name = base;
    for (let n = 2; taken.has(name) && bug !== "slug-collision"; n++) {
      name = `${bug === "suffix-after-cut" ? base : base.slice(0, 60)}_${n}`;
    }
    taken.add(name);
    names.set(id, name);
  }
  return names;
}

export const create =
  (bug) =>
  async ({ agents, start, max_turns, input }, model) => {
    const names = toolNames(agents, bug);
    const history = [{ role: "user", text: input }];
    let speaker = agents.find(({ id }) => id === start);

    for (let turn = 0; turn <= max_turns; turn++) {
      const listed = agents.filter(({ id }) => speaker.handoffs.includes(id));
      const offered = listed.filter(({ routable }) => routable);
      const tools = offered.map(({ id, description }) => ({
        name: names.get(id),
        description: `Hand the conversation over. ${description}`,
        parameters: { type: "object", properties: {} },
      }));
      const answer = await chat(model, { system: speaker.prompt, history, tools });
      if (answer.calls.length === 0) return answer.text;

      let callable = offered;
      if (bug === "fleet-wide-lookup") callable = agents.filter(({ routable }) => routable);
      if (bug === "disabled-only-hidden") callable = listed;
      let next;
      const results = [];
      for (const call of answer.calls) {
        if (next) {
          if (bug !== "extra-calls-unanswered") results.push({ call, text: "Ignored: one transfer at a time." });
          continue;
        }
        next = callable.find(({ id }) => names.get(id) === call.name);
        results.push({ call, text: next ? "Transferred." : "There is no such tool." });
      }
      history.push({ role: "assistant", ...answer }, { role: "tool", results });
      speaker = next ?? speaker;
    }
    throw new TurnLimitError(`No final answer in ${max_turns} turns.`);
  };
