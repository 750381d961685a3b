import { expect, test } from "vitest";
import { chat, modelForTests, object, STRING, scriptOf } from "../../../../test/support/stand-in-model.js";
import { parseContract } from "../../../features/index.js";
import { framework } from "../../../routers/framework/framework.js";
import { isTurn } from "../../../scenario/handoffs/transcript.js";
import { UsageError } from "../../../scenario/usage-error.js";
import { parsed } from "../apis/json.js";
import { learnDialect } from "./learn.js";

const model = modelForTests();
const plain = scriptOf({ triage: ["billing", "support", "shipping"], billing: [], support: [], shipping: [] });
const AWKWARD = ["Front Desk", "a: b", "a", "请求", "x&y", "constructor", "front", "title1"];

const learn = (run) => learnDialect(model, plain, async (access) => (await run(plain, access)) ?? { outcome: "done" });

async function speakers(run, dialect, script) {
  const opened = model.open(script, dialect);
  await run(script, opened);
  return opened.close().flatMap((call) => (isTurn(call) ? call.speaker : []));
}

/** Whatever an agent is called, a pick of it starts it, and a final answer starts nobody. */
async function expectToBeSpoken(run, kind, ids = AWKWARD) {
  const dialect = JSON.parse(JSON.stringify(await learn(run)));
  expect(dialect.kind).toBe(kind);
  const graph = { root: ids, ...Object.fromEntries(ids.map((id) => [id, []])) };
  for (const agent of ids)
    expect(await speakers(run, dialect, scriptOf(graph, [{ type: "pick", agent }]))).toEqual(["root", agent]);
  expect(await speakers(run, dialect, scriptOf(graph))).toEqual(["root"]);
  return dialect;
}

test.each(["tools", "one-tool", "json", "text"])("the built-in framework's %s dialect is learned", (dialect) =>
  expectToBeSpoken(framework(parseContract({ handoffs: {} }), [{ dialect }]), dialect),
);

/** A framework of one hand-off. `route` asks the model through `ask`, and gives the agent that it picked. */
const routing = (route) => (script, access) => {
  const [start, ...others] = script.agents;
  const ask = (more, rest, prompt = start.prompt) => chat(model, access.key, `${prompt}\n${more}`, rest);
  const next = route(others, ask);
  if (next) chat(model, access.key, next.prompt);
};
const list = (agents, entry = ({ id, description }, _) => `- ${id}: ${description}`) => agents.map(entry).join("\n");
const byId = (agents, name) => agents.find(({ id }) => id === name);
const format = (schema) => ({ response_format: { type: "json_schema", json_schema: { schema, strict: true } } });
const argumentsOf = ({ calls }) => parsed(calls[0]?.arguments) ?? {};
const slug = (id) => id.toLowerCase().replace(/\W/g, "-");

const DESIGNS = {
  "a list in the user's message, and a tool with other fields": [
    "one-tool",
    (agents, ask) => {
      const tools = [
        { name: "search", parameters: object({ name: STRING }) },
        { name: "hand", parameters: object({ message: STRING, who: STRING, context: object({}) }) },
      ];
      const user = list(agents, ({ id, description }) => `Agent name: ${id}. Agent description: ${description}`);
      return byId(agents, argumentsOf(ask("", { tools, user })).who);
    },
  ],
  "a list in the tool's description, as JSON": [
    "one-tool",
    (agents, ask) => {
      const description = JSON.stringify(Object.fromEntries(agents.map(({ id, description }) => [id, description])));
      const tools = [{ name: "handoff", description, parameters: object({ to_agent: STRING, reason: STRING }) }];
      return byId(agents, argumentsOf(ask("", { tools })).to_agent);
    },
  ],
  "names inside a list of objects, respelled": [
    "one-tool",
    (agents, ask) => {
      const parameters = object({ messages: { type: "array", items: object({ content: STRING, recipient: STRING }) } });
      const said = ask(
        list(agents, ({ id, description }) => `${slug(id)}:${description}`),
        { tools: [{ name: "send", parameters }] },
      );
      return agents.find(({ id }) => slug(id) === argumentsOf(said).messages?.[0]?.recipient);
    },
  ],
  "a forced tool, a list in XML, and a tool to end with": [
    "one-tool",
    (agents, ask) => {
      const tools = [
        { name: "select_agent", strict: true, parameters: object({ name: STRING }) },
        { name: "done", strict: true, parameters: object({ summary: STRING }) },
      ];
      const entry = ({ id, description }) =>
        `<agent>\n <name>${id.replace("&", "&amp;")}</name>\n <about>${description}</about></agent>`;
      return byId(agents, argumentsOf(ask(list(agents, entry), { tools, tool_choice: "required" })).name);
    },
  ],
  "a second enum that must be right": [
    "json",
    (agents, ask) => {
      const schema = object({ reason: STRING, type: { enum: ["tool", "none", "agent"] }, primitive: STRING });
      const { type, primitive } = JSON.parse(ask(list(agents), format(schema)).text);
      return type === "agent" && byId(agents, primitive);
    },
  ],
  "a union of an answer and a hand-off, behind references": [
    "json",
    (agents, ask) => {
      const $defs = { Go: object({ to: { enum: agents.map(({ id }) => id) } }), Say: object({ text: STRING }) };
      const schema = { ...object({ step: { anyOf: [{ $ref: "#/$defs/Go" }, { $ref: "#/$defs/Say" }] } }), $defs };
      return byId(agents, JSON.parse(ask(list(agents), format(schema)).text).step.to);
    },
  ],
  "JSON that only the prompt asks for": [
    "json",
    (agents, ask) => {
      const said = parsed(ask(`${list(agents)}\nReply as {"why": "...", "delegate": true, "agent": "<name>"}`).text);
      return said?.delegate === true && byId(agents, said.agent);
    },
  ],
  "a nested example with a choice of words": [
    "json",
    (agents, ask) => {
      const example = '{"why": "...", "act": {"type": "search" | "handoff" | "reply", "to": <name>}}';
      const { act } = JSON.parse(ask(`${list(agents)}\nReply in JSON: ${example}`).text);
      expect(act.type).toMatch(/^(search|handoff|reply)$/);
      return act.type === "handoff" && byId(agents, act.to);
    },
  ],
  "an example for each kind of answer": [
    "json",
    (agents, ask) => {
      const said = parsed(ask(`${list(agents)}\nSay {"do": "reply", "text": ""} or {"do": "pass", "agent": ""}`).text);
      return said?.do === "pass" && byId(agents, said.agent);
    },
  ],
  "a confidence that must be high": [
    "json",
    (agents, ask) => {
      const schema = object({ agent: STRING, sure: { type: "integer", maximum: 10 } });
      const { agent, sure } = JSON.parse(ask(list(agents), format(schema)).text);
      return sure > 6 && sure <= 10 && byId(agents, agent);
    },
  ],
  ...Object.fromEntries(
    [
      ['Say "HAND OFF TO: <agent name>" to pass it on.', "HAND OFF TO: ", ""],
      ["End with NEXT: {name}.", "NEXT: ", ""],
      ["Write <go>the colleague</go>.", "<go>", "</go>"],
      ["Write [[AGENT_NAME]].", "[[", "]]"],
      ["Mention one, as in @someone.", "@", ""],
    ].map(([rule, ...form]) => [
      `the rule: ${rule}`,
      [
        "text",
        (agents, ask) => {
          const { text } = ask(`${list(agents)}\n${rule}`);
          return agents.find(({ id }) => form.join(id) === text);
        },
      ],
    ]),
  ),
  "numbers for handles": [
    "text",
    (agents, ask) => {
      const { text } = ask(list(agents, ({ id, description }, at) => `[${at + 1}] ${id} - ${description}`));
      return agents.find((_, at) => text === String(at + 1));
    },
  ],
  "tools that are described only in the prompt": [
    "tools",
    (agents, ask) => {
      const tools = agents.map(({ id }) => ({ name: `ask_${slug(id)}` }));
      const [call] = ask(list(agents), { tools }).calls;
      return agents.find(({ id }) => `ask_${slug(id)}` === call?.name);
    },
  ],
  "tools with names that say nothing": [
    "tools",
    (agents, ask) => {
      const tools = agents.map(({ description }, at) => ({ name: `t${at}`, description }));
      return agents[ask("", { tools }).calls[0]?.name.slice(1)];
    },
  ],
  "a title and a completion check, which both hold every marker": [
    "text",
    (agents, ask) => {
      ask(`Write a title for this.\n${list(agents)}`);
      const next = byId(agents, ask(list(agents)).text);
      ask(list(agents), format(object({ complete: { type: "boolean" } })));
      return next;
    },
  ],
};

test.each(Object.entries(DESIGNS))("a dialect is learned from %s", (_, [kind, route]) =>
  expectToBeSpoken(routing(route), kind),
);

test("a dialect that starts another agent will do, so that the fault is reported", async () => {
  const offByOne = (agents, ask) => {
    const { next } = JSON.parse(
      ask(list(agents), format(object({ next: { enum: [...agents.map(({ id }) => id), "FINISH"] } }))).text,
    );
    return agents[agents.findIndex(({ id }) => id === next) - 1];
  };
  expect(await learn(routing(offByOne))).toMatchObject({ kind: "json", path: "/next" });
});

test.each([
  ["never called the model.*threw Error: no key", () => ({ outcome: "threw", kind: "Error", message: "no key" })],
  ["No system text held.*system: Be brief", routing((_, ask) => void ask("", {}, "Be brief."))],
  [
    "no other agent's `description`.*tool go: Goes",
    routing((_, ask) => void ask("", { tools: [{ name: "go", description: "Goes" }] })),
  ],
  ["The model tried.*- billing: Handles", routing((agents, ask) => void ask(list(agents)))],
])("if nothing starts an agent, the error says why, and what was sent: %s", async (message, run) => {
  const error = await learn(run).catch((error) => error);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(new RegExp(message, "s"));
});
