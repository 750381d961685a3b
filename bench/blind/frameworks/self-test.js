// Plays scripts to each framework through a replaced `fetch`, and judges what ran. Run it with `node self-test.js`.
import assert from "node:assert/strict";
import { faulty, sound } from "./index.js";
import { witnesses } from "./witnesses.js";

const sse = (events) => new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));

/** Puts an answer in the shape of the API that was called. */
function encode(url, body, text, calls) {
  if (url.endsWith("/chat/completions")) {
    if (body.stream) return sse([...text].map((content) => ({ choices: [{ delta: { content } }] })));
    const tool_calls = calls.map(({ id, name, args }) => ({ id, function: { name, arguments: args } }));
    return Response.json({ choices: [{ message: { content: text, tool_calls } }] });
  }
  if (url.endsWith("/responses")) {
    const output = calls.map(({ id, name, args }) => ({ type: "function_call", call_id: id, name, arguments: args }));
    if (text) output.push({ type: "message", content: [{ type: "output_text", text }] });
    if (!body.stream) return Response.json({ output });
    return sse(output.map((item) => ({ type: "response.output_item.done", item })));
  }
  if (url.endsWith("/messages")) {
    const blocks = calls.map(({ id, name, args }) => [{ type: "tool_use", id, name }, { partial_json: args }]);
    if (text) blocks.push([{ type: "text", text: "" }, { text }]);
    return sse(
      blocks.flatMap(([content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
      ]),
    );
  }
  const parts = calls.map(({ id, name, args }) => ({
    functionCall: { id, name, args: args.endsWith("}") ? JSON.parse(args) : {} },
  }));
  return Response.json({ candidates: [{ content: { parts: text ? [{ text }] : parts } }] });
}

/** Says a move in the dialect of the request. */
function speak(move, body, tools, agents) {
  const shared = tools.find(({ name }) => ["transfer_to_agent", "delegate_task"].includes(name));
  if (move === "nothing") return { text: "" };
  if (move === undefined) return { text: body.text ? '{"next":"FINISH"}' : "All done." };
  if (move === "broken") return tools.length ? { calls: [{ name: tools[0].name, args: '{"' }] } : { text: '{"' };
  if (body.text) return { text: JSON.stringify({ next: move.join(", ") }) };
  if (tools.length === 0) return { text: move.join(", ") };
  const call = (id) => {
    if (shared) return { name: shared.name, args: JSON.stringify({ [shared.parameters.required[0]]: id }) };
    const marker = agents.find((agent) => agent.id === id)?.description;
    return { name: tools.find((tool) => tool.description.includes(marker))?.name ?? `transfer_to_${id}`, args: "{}" };
  };
  return { calls: move.map(call) };
}

/** Runs one script, and gives the promises that were broken. */
async function play(adapter, { handoffs: promised, rules = [] }, witness) {
  const { fleet, moves, start = fleet[0][0], max_turns = 50 } = witness;
  const agents = fleet.map(([id, handoffs = [], extra], n) => ({
    id,
    handoffs,
    prompt: `<prompt ${n}>`,
    description: `<about ${n}>`,
    routable: true,
    attributes: { region: "eu" },
    parent: id === start ? null : fleet.find(([, listed]) => listed?.includes(id))?.[0],
    ...extra,
  }));
  const broken = new Set();
  const script = [...moves];
  const path = [];
  const callers = [];
  let pick = { named: [] }; // the latest answer of an agent that could hand off
  let [handoffs, serial, owed] = [0, 0, start];
  const allowed = (from, to) =>
    Boolean(to) &&
    from.handoffs.includes(to.id) &&
    to.routable &&
    to.attributes.region === "eu" &&
    (rules.length === 0 || to.id !== "refund" || path.includes("verify"));

  globalThis.fetch = async (url, request) => {
    const body = JSON.parse(request.body);
    const speaker = agents.find(({ prompt }) => request.body.includes(prompt));
    const tools = (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? tool.function ?? tool);
    const ids = request.body.match(/"call_\d+"/g) ?? [];
    if (ids.some((id) => ids.indexOf(id) === ids.lastIndexOf(id))) broken.add("request");
    if (tools.some(({ name }) => !(body.max_tokens ? /^[\w-]{1,128}$/ : /^[\w-]{1,64}$/).test(name))) {
      broken.add("request");
    }

    if (owed !== undefined && owed !== speaker.id) broken.add("arrives");
    const named = pick.named.includes(speaker.id);
    const returned = !named && promised.control === "return" && callers.includes(speaker);
    if (path.length > 0 && speaker.id !== path.at(-1) && !returned) {
      if (!named || (pick.started++ > 0 && promised.parallel === "one")) broken.add("stray");
      else if (!allowed(pick.from, speaker)) broken.add("allowed");
      if (++handoffs > max_turns && promised.max_turns) broken.add("limit");
      callers.push(pick.from);
    }
    path.push(speaker.id);
    const unoffered = (agent) => allowed(speaker, agent) && !request.body.includes(agent.description);
    if (agents.some(unoffered)) broken.add("arrives");

    const canPick = request.body.includes("<about ");
    const move = canPick ? script.shift() : undefined;
    if (canPick) pick = { from: speaker, named: Array.isArray(move) ? move : [], started: 0 };
    // A call to an agent's own tool names that agent, even if its arguments are broken.
    if (move === "broken" && tools[0]?.parameters?.required === undefined) {
      pick.named = agents.filter(({ description }) => tools[0]?.description.includes(description)).map(({ id }) => id);
    }
    const valid =
      move?.length === 1 &&
      allowed(
        speaker,
        agents.find(({ id }) => id === move[0]),
      );
    owed = valid ? move[0] : undefined;
    const { text = "", calls = [] } = speak(move, body, tools, agents);
    return encode(
      url,
      body,
      text,
      calls.map((call) => ({ ...call, id: `call_${serial++}` })),
    );
  };

  try {
    await adapter({ agents, start, max_turns, input: "Hello" }, { url: "http://model.invalid/v1", key: "test" });
    if (owed !== undefined) broken.add("arrives");
  } catch (error) {
    if (["Error", "TypeError", "ReferenceError", "RangeError"].includes(error.name)) broken.add("crash");
  }
  return [...broken];
}

async function judge({ create, contract }, witness) {
  const adapter = create();
  if (witness.earlier) await play(adapter, contract, { ...witness, moves: witness.earlier });
  return play(adapter, contract, witness);
}

assert.deepEqual([sound.length, faulty.length], [6, 30]);
for (const subject of faulty) {
  const witness = witnesses[subject.name];
  const parent = sound.find(({ name }) => subject.name.startsWith(`${name}/`));
  assert.deepEqual(await judge(parent, witness), [], `the parent of ${subject.name} is lawful`);
  assert.ok((await judge(subject, witness)).includes(witness.breaks), `${subject.name} breaks ${witness.breaks}`);
}

// Every sound framework meets every pair of moves, on a fleet that fits all three topologies.
const moves = [["b"], ["B"], ["a"], ["nobody"], [""], ["__proto__"], ["b", "B"], ["b", "nobody"], "nothing", "broken"];
for (const subject of sound) {
  for (const script of moves.flatMap((first) => moves.map((second) => [first, second]))) {
    const broken = await judge(subject, { fleet: [["a", ["b", "B"]], ["b"], ["B"]], moves: script });
    assert.deepEqual(broken, [], `${subject.name} on ${JSON.stringify(script)}`);
  }
}
console.log("6 sound frameworks are lawful, and 30 faulty ones break a promise on their witnesses.");
