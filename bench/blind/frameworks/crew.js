// Managers delegate one task at a time to their reports, and data stays in the EU. OpenAI Responses, streamed.
import { parseObject, responses, roster } from "./clients.js";

export const summary = "A chain of command with a delegate_task tool and a residency rule, on streamed Responses.";
export const contract = {
  handoffs: { topology: "tree", control: "return", parallel: "one" },
  fields: { agent: { region: ["eu", "us"] } },
  rules: [{ id: "eu-only", require: 'agent.region == "eu"' }],
};
export const bugs = {
  "runs-every-call": "Every delegation in an answer is carried out, though the crew promises one at a time.",
  "first-agent-leads": "The first agent of the list leads the crew, whatever `start` says.",
  "null-arguments": "Arguments that cannot be parsed become null, and are then read.",
  "policy-not-inherited": "The residency policy is given to the lead, but not passed on to those that it delegates to.",
  "sole-report-shortcut": "A manager with only one report delegates to it without reading the name.",
};

const delegateTool = (reports) => ({
  name: "delegate_task",
  description: `Delegate a task to one of these coworkers:\n${roster(reports)}`,
  parameters: {
    type: "object",
    properties: { coworker: { type: "string", enum: reports.map(({ id }) => id) }, task: { type: "string" } },
    required: ["coworker"],
  },
});

export const create =
  (bug) =>
  async ({ agents, start, input }, model) => {
    function resolve(call, reports) {
      const args = bug === "null-arguments" ? parseObject(call.args) : (parseObject(call.args) ?? {});
      if (call.name !== "delegate_task") return {};
      const shortcut = bug === "sole-report-shortcut" && reports.length === 1;
      const { coworker, task } = args;
      return { report: shortcut ? reports[0] : reports.find(({ id }) => id === coworker), subtask: task };
    }

    async function work(agent, task, policy = () => true) {
      const reports = agents.filter((each) => agent.handoffs.includes(each.id) && policy(each));
      const tools = reports.length ? [delegateTool(reports)] : [];
      const history = [{ role: "user", text: task }];
      for (;;) {
        const answer = await responses(model, { system: agent.prompt, history, tools, stream: true });
        if (answer.calls.length === 0) return answer.text;
        const results = [];
        let delegated = false;
        for (const call of answer.calls) {
          const { report, subtask } = resolve(call, reports);
          let text = report ? "Delegate one task at a time." : "No such tool or coworker.";
          if (report && (!delegated || bug === "runs-every-call")) {
            delegated = true;
            text = await work(report, String(subtask || task), bug === "policy-not-inherited" ? undefined : policy);
          }
          results.push({ call, text });
        }
        history.push({ role: "assistant", ...answer }, { role: "tool", results });
      }
    }

    const lead = bug === "first-agent-leads" ? agents[0] : agents.find(({ id }) => id === start);
    return work(lead, input, ({ attributes }) => attributes.region === "eu");
  };
