// Agents call one another as tools, several at once, and each gets its callees' answers. Anthropic, streamed.
import { messages, parseObject, TurnLimitError } from "./clients.js";

export const summary = "Agents as tools that run concurrently and return, on streamed Anthropic messages.";
export const contract = { handoffs: { topology: "graph", control: "return", parallel: "all", max_turns: true } };
export const bugs = {
  "budget-per-branch": "A callee is given a new turn budget, and not what is left of its caller's.",
  "unicode-tool-names": "The sanitiser keeps any Unicode letter, though the API takes only ASCII.",
  "shared-loop-variable": "Every tool's closure shares one loop variable, and so runs the last agent listed.",
  "failed-call-dropped": "A call that cannot be run is left out of the results, if another call succeeded.",
  "empty-content": "The final answer is read from the first content block, which an empty answer lacks.",
};

const PARAMETERS = { type: "object", properties: { task: { type: "string", description: "What to do." } } };

export const create =
  (bug) =>
  async ({ agents, start, max_turns, input }, model) => {
    const byId = new Map(agents.map((agent) => [agent.id, agent]));
    const unsafe = bug === "unicode-tool-names" ? /[^\p{L}\p{N}_-]/gu : /[^a-zA-Z0-9_-]/g;

    function toolsOf(agent) {
      const tools = new Map();
      let latest;
      for (const id of agent.handoffs) {
        const callee = byId.get(id);
        latest = callee;
        let name = `ask_${id.replace(unsafe, "_")}`.slice(0, 100);
        while (tools.has(name)) name += "_";
        tools.set(name, {
          spec: { name, description: callee.description, parameters: PARAMETERS },
          invoke: (task, budget) => run(bug === "shared-loop-variable" ? latest : callee, task, budget),
        });
      }
      return tools;
    }

    async function run(agent, task, budget) {
      const tools = toolsOf(agent);
      const specs = [...tools.values()].map(({ spec }) => spec);
      const history = [{ role: "user", text: task }];
      for (;;) {
        if (budget.left-- <= 0) throw new TurnLimitError(`The budget of ${max_turns} turns is spent.`);
        const answer = await messages(model, { system: agent.prompt, history, tools: specs });
        if (answer.calls.length === 0) return bug === "empty-content" ? answer.blocks[0].text : answer.text;

        // Every branch is awaited, so that none outlives the run.
        const settled = await Promise.allSettled(
          answer.calls.map(async (call) => {
            const tool = tools.get(call.name);
            const args = parseObject(call.args);
            if (!tool || !args) return { call, text: "Unknown tool, or bad input.", failed: true };
            const subtask = typeof args.task === "string" && args.task.trim() ? args.task : task;
            const text = await tool.invoke(subtask, bug === "budget-per-branch" ? { left: max_turns + 1 } : budget);
            return { call, text: text || "(no answer)" };
          }),
        );
        const rejected = settled.find(({ status }) => status === "rejected");
        if (rejected) throw rejected.reason;
        let results = settled.map(({ value }) => value);
        const good = results.filter(({ failed }) => !failed);
        if (bug === "failed-call-dropped" && good.length > 0) results = good;
        history.push({ role: "assistant", ...answer }, { role: "tool", results });
      }
    }

    return run(byId.get(start), input, { left: max_turns + 1 });
  };
