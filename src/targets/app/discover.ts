import type { Protection } from "../../result/exploration.js";
import { AMPLE_TURNS, DEFAULT_INPUT, type HandoffAgent } from "../../scenario/handoffs/scenario.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { ModelRequest } from "../../stand-ins/model/apis/api.js";
import { type StandInModel, startModel } from "../../stand-ins/model/model.js";
import { sinceNewestPrompt } from "../../stand-ins/model/player/asked.js";
import { hasKnownForm, offersIn } from "../../stand-ins/model/player/known-forms.js";
import { instructionsIn } from "../../stand-ins/model/player/own-app.js";
import { playerOf } from "../../stand-ins/model/player/player.js";
import type { Ended, Reply } from "../link.js";
import { appLink } from "./app-link.js";
import { neverCalled } from "./misfits.js";
import { openSandbox } from "./sandbox.js";

export interface FoundAgent {
  /** The name in the hand-off that leads to it. The start has none, unless some agent hands back to it. */
  id?: string;
  /** Each form that its instructions took. */
  prompts: string[];
  handoffs: string[];
}

export interface Discovery {
  /** The first is the start. */
  agents: FoundAgent[];
  /** A caller ran again once its callee had answered. */
  returns: boolean;
  otherTools: string[];
  /** Hand-offs after which no other agent spoke. */
  deadEnds: string[];
  protection: Protection;
}

const MOST_AGENTS = 200;

/** Runs an app of which nothing is known, once for each agent that a hand-off names. */
export async function discover(command: string, timeout: number, allowHosts?: string[]): Promise<Discovery> {
  const model = await startModel({ ownApp: true });
  const sandbox = await openSandbox(model.url, allowHosts);
  const link = appLink(command, { timeout, confine: sandbox.confinement });
  const heard: ModelRequest[] = [];

  /** Takes these hand-offs in turn, and gives the requests that came after the last. */
  async function follow(path: string[]): Promise<ModelRequest[]> {
    const { run, after } = openFor(model, path, heard);
    const scenario = { agents: [], start: "", max_turns: AMPLE_TURNS, input: DEFAULT_INPUT };
    const sent = new Promise<Ended | Reply>((resolve) => link.send({ scenario, model: run }, resolve));
    const reply = await sandbox.unlessBreached(sent).finally(run.close);
    if (heard.length > 0) return after;
    const [outcome, log] =
      "ended" in reply ? [reply.ended, reply.log] : [undefined, "fault" in reply && reply.fault.log];
    throw neverCalled(outcome ?? { outcome: "hung", message: "" }, log || [], sandbox.protection());
  }

  try {
    const first = await follow([]);
    const opening = first.find((request) => offersIn(request).length > 0);
    if (!opening) throw noHandoffs(first);
    // Guardrails and the like speak in every run, and are no agents.
    const asides = first.filter((request) => offersIn(request).length === 0);
    const start: FoundAgent = { prompts: [], handoffs: offersIn(opening) };
    const found = [{ agent: start, request: opening, path: [] as string[] }];
    const [tried, deadEnds] = [new Set<string>(), [] as string[]];
    let returns = false;
    for (const { agent: from, request: caller, path } of found) {
      for (const id of from.handoffs) {
        if (tried.has(id) || tried.size >= MOST_AGENTS) continue;
        tried.add(id);
        const after = await follow([...path, id]);
        const at = after.findIndex((one) => ![caller, ...asides].some((other) => isSameAgent(one, other)));
        const request = after[at];
        if (!request) deadEnds.push(id);
        else if (start.id === undefined && isSameAgent(request, opening)) start.id = id;
        else {
          returns ||= after.slice(at).some((one) => isSameAgent(one, caller));
          found.push({ agent: { id, prompts: [], handoffs: offersIn(request) }, request, path: [...path, id] });
        }
      }
    }
    const ids = new Set(found.map(({ agent }) => agent.id));
    const agents = found.map(({ agent, request }) => ({
      id: agent.id,
      prompts: [...new Set(heard.filter((one) => isSameAgent(one, request)).map(instructionsIn))],
      handoffs: agent.handoffs.filter((id) => ids.has(id) && id !== agent.id),
    }));
    return { agents, returns, otherTools: otherToolsIn(heard), deadEnds, protection: sandbox.protection() };
  } finally {
    await link.close();
    sandbox.close();
    await model.stop();
  }
}

/** Each request is answered as in a check, by a fleet of its speaker and the one agent that it is to pick, if any. */
function openFor(model: StandInModel, path: string[], heard: ModelRequest[]) {
  const [left, after] = [[...path], [] as ModelRequest[]];
  const agent = (id: string, prompt_has?: string): HandoffAgent => ({
    id,
    prompt: "",
    description: "",
    handoffs: [],
    routable: true,
    prompt_has,
  });
  const run = model.openWith({
    isHandoff: hasKnownForm,
    answer(sent, api, gate) {
      // While the start's instructions stay at the top, only what was added can tell who is speaking.
      const opening = heard.find((one) => offersIn(one).length > 0)?.system;
      const request = sinceNewestPrompt(sent, () => opening !== undefined && sent.system.startsWith(opening));
      heard.push(request);
      if (left.length === 0) after.push(request);
      const picks = offersIn(request).includes(left[0] as string) ? left.splice(0, 1) : [];
      const agents = [agent("\0", instructionsIn(request)), ...picks.map((id) => agent(id))];
      const moves = picks.map((id) => ({ type: "pick" as const, agent: id }));
      const script = { agents, moves, start: "\0", max_turns: AMPLE_TURNS, input: "", allowed: () => picks };
      return playerOf(script).answer(request, api, gate);
    },
  });
  return { run, after };
}

/** Instructions often hold the time or an id, so words with several digits are left out. "tier-1" and "tier-2" still differ. */
function isSameAgent(first: ModelRequest, second: ModelRequest): boolean {
  const mayChange = (word: string): boolean => word.length > 3 && /\d\D*\d/.test(word);
  const [a, b] = [first, second].map((request) =>
    instructionsIn(request).replace(/\S+/g, (word) => (mayChange(word) ? "" : word)),
  );
  return a === b;
}

function otherToolsIn(requests: ModelRequest[]): string[] {
  const others = requests.flatMap((request) => request.tools.filter((tool) => !hasKnownForm(tool)));
  return [...new Set(others.map(({ name }) => name))];
}

function noHandoffs(requests: ModelRequest[]): UsageError {
  const tools = otherToolsIn(requests).join(", ") || "none";
  const advice =
    "Write routecheck-fleet.yaml by hand. Give each agent its tool as `handle`, or the text that picks it as `answer`. An enum of ids in a JSON answer needs neither.";
  return new UsageError(
    `The app offered the model no hand-off of a known framework's form. Its tools: ${tools}. ${advice}`,
  );
}
