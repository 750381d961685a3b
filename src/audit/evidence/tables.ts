import * as z from "zod";
import { readText } from "../../inputs/file.js";
import { loadFleet } from "../../inputs/fleet.js";
import { parseDocuments } from "../../inputs/syntax/documents.js";
import { valueAt } from "../../inputs/syntax/source.js";
import { propose } from "../../routers/propose.js";
import type { Agent } from "../../scenario/types.js";
import { counted, number } from "../../wording/numbers.js";
import { text } from "../fields.js";
import { judgedOn, type Measurement, notJudged } from "../measurement.js";
import { inWords, matches } from "../pattern.js";
import { keepInputs } from "../state.js";
import type { Prepare } from "./prepared.js";

export const tablesSchema = z.strictObject({ tables: text, recording: text, shows: text.optional() });

/** Whether a fleet's keyword tables give every bid in a log of `{ query, bids: { AGENT: BID } }` lines. */
export const prepareTables: Prepare<z.infer<typeof tablesSchema>> = (evidence, { recording, spec }, state) => {
  const fleet = state.locate(evidence.tables);
  return {
    kind: "recorded figure",
    what: `each bid, against the keyword tables of ${fleet}`,
    async run() {
      if (spec) return notJudged("these bids come from a log, which cannot be put to a router");
      const file = readText(recording as string);
      const lines = keepInputs({ value: parseDocuments(file), inputs: [file.hash], warnings: [] }, state);
      const agents = keepInputs(loadFleet([fleet]), state);
      const bids = lines.flatMap(({ value }) => bidsIn(value, agents));
      const logged = lines.reduce((sum, { value }) => sum + Object.keys(valueAt(value, ["bids"]) ?? {}).length, 0);
      const measured = judgedOn(bids.length, "bid", measure(bids));
      if (measured.outcome !== "holds" || bids.length >= logged / 2) return measured;
      return notJudged(
        `${measured.observed}, but ${number(logged - bids.length)} more have no query, or an agent that the fleet lacks`,
      );
    },
  };
};

interface Bid {
  agent: string;
  query: string;
  seen: unknown;
  fromTable: number;
}

function bidsIn(line: unknown, agents: Agent[]): Bid[] {
  const query = valueAt(line, ["query"]);
  if (typeof query !== "string") return [];
  return agents.flatMap((agent) => {
    const seen = valueAt(line, ["bids", agent.id]);
    return seen === undefined ? [] : { agent: agent.id, query, seen, fromTable: propose(agent, query) };
  });
}

function measure(bids: Bid[]): Measurement {
  if (bids.length === 0) return notJudged("no line has a query and a bid from one of these agents");
  const wrong = bids.filter(({ seen, fromTable }) => !matches(seen, fromTable));
  const agents = counted(new Set(bids.map(({ agent }) => agent)).size, "agent");
  const observed = `the tables give ${number(bids.length - wrong.length)} of ${counted(bids.length, "bid")}, from ${agents}`;
  const [first] = wrong;
  if (!first) return { outcome: "holds", observed };
  const example = `On ${inWords(first.query)}, ${first.agent} bid ${inWords(first.seen)} and not ${inWords(first.fromTable)}`;
  return { outcome: "fails", observed: `${observed}. ${example}` };
}
