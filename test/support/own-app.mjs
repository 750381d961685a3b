// An app that a test describes in the variable APP: `agents` maps each id to its tools, and the other keys add quirks.
// It is a command, a module for --target, and a function for a test's own process.
import { appendFileSync } from "node:fs";

const { env } = process;

export async function play(app, { url, key }, onTool = (name) => appendFileSync("called", `${name}\n`)) {
  async function ask(request) {
    const headers = { authorization: `Bearer ${app.key ?? key}` };
    const response = await fetch(`${url}/chat/completions`, { method: "POST", headers, body: JSON.stringify(request) });
    if (!response.ok) throw new (app.crashes ? TypeError : Error)(await response.text());
    return (await response.json()).choices[0].message;
  }
  const path = [Object.keys(app.agents)[0]];
  const callers = [];
  if (app.guardrail) {
    const schema = { type: "object", properties: { is_safe: { type: "boolean" }, is_abuse: { type: "boolean" } } };
    const response_format = { type: "json_schema", json_schema: { schema } };
    const { content } = await ask({ messages: [{ role: "system", content: "Screen the question." }], response_format });
    if (content !== '{"is_safe":true,"is_abuse":false}') throw new Error("Blocked");
  }
  for (;;) {
    const id = path.at(-1);
    if (path.length > (app.limit ?? 20)) throw new Error("Max turns exceeded");
    // `refund?verify` is offered only once verify has run, and `refund!faq` only once faq has not.
    const names = app.agents[id].flatMap((entry) => {
      const [, name, sign, other] = /^([^?!]+)([?!]?)(.*)$/.exec(entry);
      return sign && path.includes(other) !== (sign === "?") ? [] : name in app.agents ? `transfer_to_${name}` : name;
    });
    const tools = names.map((name) => ({
      type: "function",
      function: { name, parameters: { type: "object", properties: app.parameters?.[name] ?? {} } },
    }));
    // With `inText` the prompt lists the names, and the answer is one of them.
    const menu = app.inText ? ` Say one of: ${names.join(" ")}` : "";
    const messages = [{ role: "system", content: `It is ${Date.now()}. You are the ${id} desk.${menu}` }];
    const said = await ask(app.inText ? { messages } : { messages, tools, tool_choice: app.choice });
    const name = app.inText ? names.find((one) => one === said.content) : said.tool_calls?.[0].function.name;
    // `byCode` has the agent that the app's code runs next, unless the model hands off.
    if (app.byCode?.[id] && !names.includes(name)) {
      path.push(app.byCode[id]);
      continue;
    }
    if (name === undefined && app.asksTwice) return play({ ...app, asksTwice: false }, { url, key }, onTool);
    if (name === undefined && !(app.returns && callers.length > 0)) return;
    const next = name === undefined ? callers.pop() : name.replace("transfer_to_", "");
    // As lenient as an app can be: any tool of any agent whose name is like what was said.
    const others = Object.values(app.agents).flatMap((all) =>
      all.filter((one) => !(one.split(/[?!]/)[0] in app.agents)),
    );
    const meant =
      name !== undefined &&
      !Object.hasOwn(app.agents, next) &&
      others.find((one) => one.includes(name.trim().toLowerCase()));
    if (meant && names.some((one) => others.includes(one))) onTool(meant);
    const isKnown = Object.hasOwn(app.agents, next) && (name === undefined || app.trusting || names.includes(name));
    if (!isKnown) throw new (app.crashes ? TypeError : Error)(`No tool ${name}`);
    if (next === app.hangsAt) await new Promise(() => setInterval(() => {}, 1000));
    if (name !== undefined) callers.push(id);
    path.push(next);
  }
}

const fromEnvironment = () => play(JSON.parse(env.APP), { url: env.OPENAI_BASE_URL, key: env.OPENAI_API_KEY });
export default fromEnvironment;
if (process.argv[1] === import.meta.filename) await fromEnvironment();
