import { offerMarkersIn } from "../../../scenario/handoffs/markers.js";
import type { HandoffAgent, ModelAccess, Script } from "../../../scenario/handoffs/scenario.js";
import { isTurn, type ModelCall, type RunOutcome } from "../../../scenario/handoffs/transcript.js";
import type { ScenarioInput } from "../../../scenario/types.js";
import { UsageError } from "../../../scenario/usage-error.js";
import { limit } from "../../../wording/names.js";
import { recorded } from "../../stand-in.js";
import type { ModelRequest } from "../apis/api.js";
import type { StandInModel } from "../model.js";
import { choiceIn, type Dialect, speakerOf } from "./dialect.js";
import { guessesFor } from "./guesses.js";
import { hasShape, isSameShape, type Shape, shapeOf } from "./shape.js";

/** A star, a tree and a graph at once. The pick is of the middle agent, which no fallback to the first or last would start. */
export const PLAIN_FLEET = {
  agents: [
    { id: "triage", handoffs: ["billing", "support", "shipping"] },
    ...["billing", "support", "shipping"].map((id) => ({ id, parent: "triage" })),
  ],
  start: "triage",
  moves: [{ type: "pick", agent: "support" }],
} satisfies ScenarioInput;

const MOST_GUESSES = 48;
/** Each costs the whole time limit. */
const MOST_HANGS = 3;

interface Trial {
  calls: ModelCall[];
  /** One for each call. */
  requests: ModelRequest[];
  outcome: RunOutcome;
}

/**
 * Finds how a framework wants to be told the next agent. One run shows what it sends. Each guess that fits is then tried,
 * until one starts the agent that it named. `run` runs the framework once on the script's fleet, such as `PLAIN_FLEET`.
 */
export async function learnDialect(
  model: StandInModel,
  script: Script,
  run: (access: ModelAccess) => Promise<RunOutcome>,
): Promise<Dialect> {
  const { agents, start } = script;
  async function play(moves: Script["moves"], dialect?: Dialect): Promise<Trial> {
    const requests: ModelRequest[] = [];
    const opened = model.open({ ...script, moves }, dialect, (request) => requests.push(request));
    const [outcome, calls] = await recorded(opened, () => run({ url: opened.url, key: opened.key }));
    return { calls, requests, outcome };
  }

  const first = await play([]);
  const speaker = agents.find(({ id }) => id === start);
  const opening = first.requests.filter((request) => speakerOf(request, agents) === speaker);
  const shapes = opening.map((request) => shapeOf(request, agents));
  const guesses = opening
    .filter((request, at) => at === opening.findIndex((other) => isAlike(other, request)))
    .flatMap((request) => guessesFor(request, agents).map((guess) => ({ ...guess, request })))
    .sort((a, b) => a.rank - b.rank);

  const allowed = script.allowed([start]);
  let startsAnother: Dialect | undefined;
  let [tried, hangs, last] = [0, 0, first];
  for (const { dialect, request } of guesses) {
    const offered = choiceIn(request, dialect, agents, speaker).offers.filter(({ agent }) => allowed.includes(agent));
    const agent = (offered[1] ?? offered[0])?.agent;
    if (agent === undefined) continue;
    const guess = { ...dialect, sideCalls: shapes.filter((shape) => !isSameShape(shape, shapeOf(request, agents))) };
    last = await play([{ type: "pick", agent }], guess);
    const picked = last.calls.findIndex(({ said }) => said.kind === "picks");
    const started = last.calls.find(
      (call, at) => picked >= 0 && at > picked && call.speaker !== null && call.speaker !== start,
    );
    if (started?.speaker === agent) return withSideCalls(guess, last, started, agents);
    if (started) startsAnother ??= withSideCalls(guess, last, started, agents);
    if (++tried === MOST_GUESSES || (last.outcome.outcome === "hung" && ++hangs === MOST_HANGS)) break;
  }
  if (startsAnother) return startsAnother;
  throw new UsageError(whyNot(first, opening, last.outcome));
}

function isAlike(one: ModelRequest, other: ModelRequest): boolean {
  const asked = ({ system, tools, only, format }: ModelRequest): string =>
    JSON.stringify([system, tools, only, format]);
  return asked(one) === asked(other);
}

/** Adds the side calls that only a hand-off brings. The started agent made one turn at least, whatever that looked like. */
function withSideCalls(
  dialect: Dialect,
  { calls, requests }: Trial,
  started: ModelCall,
  agents: HandoffAgent[],
): Dialect {
  const shapesOf = (isWanted: (call: ModelCall) => boolean): Shape[] =>
    requests.flatMap((request, at) => (isWanted(calls[at] as ModelCall) ? shapeOf(request, agents) : []));
  const turn = calls.find((call) => isTurn(call) && call.speaker === started.speaker) ?? started;
  const turns = shapesOf((call) => call === turn || isTurn(call));
  const sides = [...dialect.sideCalls, ...shapesOf((call) => call.speaker !== null && !isTurn(call))];
  return {
    ...dialect,
    turns,
    sideCalls: sides.filter((shape, at) => !hasShape([...turns, ...sides.slice(0, at)], shape)),
  };
}

function whyNot({ requests }: Trial, opening: ModelRequest[], outcome: RunOutcome): string {
  const ending =
    outcome.outcome === "done"
      ? "returned"
      : outcome.outcome === "hung"
        ? "never ended"
        : `threw ${outcome.kind}: ${outcome.message}`;
  const offers = (request: ModelRequest): boolean => offerMarkersIn(JSON.stringify(request)).length > 0;
  const request = opening.find(offers) ?? opening[0] ?? requests[0];
  if (!request)
    return `On a plain fleet the framework never called the model. Give it \`model.url\` and \`model.key\`. The run ${ending}`;
  const cause = !opening.includes(request)
    ? "No system text held the start agent's `prompt`. Give each agent its `prompt` as its instructions."
    : offers(request)
      ? "The model tried a tool for each agent, one tool that takes the name, a field of a JSON answer and the name as text."
      : "The start agent was told no other agent's `description`. Give each agent its `description` and its `handoffs`.";
  const sent = [
    `system: ${request.system}`,
    ...request.messages.map(({ role, text }) => `${role}: ${text}`),
    ...request.tools.map(
      ({ name, description, parameters }) => `tool ${name}: ${description} ${JSON.stringify(parameters)}`,
    ),
    ...(request.format ? [`format: ${JSON.stringify(request.format.schema)}`] : []),
  ];
  const shown = sent.slice(0, limit(12)).map((text) => `  ${text.slice(0, limit(1500)).replaceAll("\n", "\n    ")}`);
  return [
    `On a plain fleet, no answer of the model started another agent. ${cause}`,
    "The model was sent:",
    ...shown,
    `The last run ${ending}`,
  ].join("\n");
}
