import type { Contract } from "../../contract/contract.js";
import { compileExpression } from "../../contract/expression.js";
import { defaults } from "../../scenario/defaults.js";
import { askChat, type Message, meant, type Reply } from "./chat.js";
import type { Dialect } from "./dialects.js";
import type { Floor, FrameworkParts, Member, Run } from "./run.js";

const MOST_MISTAKES = 3;

/** The parts that keep a contract with `handoffs`. */
export function frameworkParts(contract: Contract, dialect: Dialect): FrameworkParts {
  const rules = contract.rules.map((rule) => compileExpression(rule.require, contract, "rule"));
  return {
    ...dialect,
    build({ scenario: { agents }, parts }) {
      const handles = parts.handles(agents.map(({ id }) => id));
      return agents.map((agent, at) => ({ ...agent, handle: handles[at] as string }));
    },
    listed: ({ run, speaker }) => speaker.handoffs.flatMap((id) => run.fleet.filter((agent) => agent.id === id)),
    isOn: ({ routable }) => routable,
    keepsRules: ({ id, routable, attributes }, from, path) =>
      rules.every((rule) =>
        rule.evaluate(
          { ...defaults.agent(), id, routable, attributes },
          { ...defaults.step(0), attributes: { from, path } },
          0,
        ),
      ),
    allowed(floor) {
      const { parts, path } = floor.run;
      return parts
        .listed(floor)
        .filter((agent) => parts.isOn(agent) && parts.keepsRules(agent, floor.speaker.id, path));
    },
    offered: (floor) => floor.run.parts.allowed(floor),
    prompt({ run, speaker, messages }, offered) {
      if (offered.length === 0) return { system: speaker.prompt, messages };
      const offer = run.parts.offer(offered);
      return { ...offer, system: `${speaker.prompt}\n\n${offer.system}`, messages };
    },
    ask: askChat,
    find: (said, floor) => floor.run.parts.allowed(floor).find(({ handle }) => handle === said),
    choose: (found, { run }) => (run.promised.parallel === "all" ? [...new Set(found)] : found.slice(0, 1)),
    record,
    recover: (floor) => ++floor.mistakes < MOST_MISTAKES,
    count({ run }) {
      const most = run.scenario.max_turns;
      if (run.promised.max_turns && ++run.turns > most) throw meant("MaxTurnsExceeded", `More than ${most} turns.`);
    },
    start,
    handOff,
  };
}

function record(reply: Reply, chosen: Member[]): Message[] {
  const text = chosen.length > 0 ? "The hand-off was made." : "That is no agent that you can hand off to.";
  const answers = reply.calls.map((call): Message => ({ role: "tool", call, text }));
  return [{ role: "assistant", ...reply }, ...(answers.length > 0 ? answers : [{ role: "user", text } as const])];
}

async function start(speaker: Member, messages: Message[], run: Run): Promise<void> {
  const { parts } = run;
  const floor: Floor = { run, speaker, messages: [...messages], mistakes: 0 };
  for (;;) {
    if (run.path.at(-1) !== speaker.id) run.path.push(speaker.id);
    const offered = parts.offered(floor);
    const reply = await parts.ask(parts.prompt(floor, offered), run.model);
    const said = parts.read(reply, offered);
    if (said.length === 0) return;

    const found = said.flatMap((one) => parts.find(one, floor) ?? []);
    const chosen = parts.choose(found, floor);
    floor.messages.push(...parts.record(reply, chosen));
    for (const agent of chosen) await parts.handOff(agent, floor);
    const goesOn = chosen.length > 0 ? run.promised.control === "return" : await parts.recover(floor);
    if (!goesOn) return;
  }
}

/** A transfer passes on the whole conversation. An agent that is called, and returns, gets only the user's request. */
async function handOff(agent: Member, floor: Floor): Promise<void> {
  const { run, messages } = floor;
  run.parts.count(floor);
  await run.parts.start(agent, run.promised.control === "return" ? messages.slice(0, 1) : messages, run);
}
