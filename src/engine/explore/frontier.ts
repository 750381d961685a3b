import type { Contract } from "../../contract/contract.js";
import { expressionOf, stepAfter } from "../../judge/handoffs/allowed.js";
import type { Conversation, Reply } from "../../judge/handoffs/conversation.js";
import { MALFORMED, type Move, NEAR_MISSES, type Probe, UNKNOWN_NAMES } from "../../scenario/handoffs/moves.js";
import type { Agent } from "../../scenario/types.js";

/** Each hand-off is taken at every depth up to this. Deeper down, only one that has not been taken yet is. */
const DEPTH = 4;

/** The scripts that are still worth playing. There are too many paths to take them all, so it takes one of each kind. */
export class Frontier {
  private readonly paths: Move[][] = [[]];
  private readonly probes: Move[][] = [];
  /** Paths that differ from those taken only in who ran on the way. They get the runs that are left over. */
  private readonly extras: Move[][] = [];
  private readonly kinds = new Set<string>();
  private probed = 0;

  constructor(
    private readonly fleet: Agent[],
    private readonly contract: Contract,
  ) {}

  get left(): number {
    return this.paths.length + this.probes.length;
  }

  next(): Move[] | undefined {
    return this.paths.shift() ?? this.probes.shift() ?? this.extras.shift();
  }

  /** Goes on from each agent that spoke once the moves had run out. It gave a final answer then, and could have picked. */
  extend({ scenario: { moves }, turns }: Conversation): void {
    const last = moves.at(-1);
    const later = turns.flatMap(({ replies }) => replies).filter(({ call }) => call.move === undefined);
    // Of the probes, only a forbidden hand-off that the app carried out leads anywhere new.
    if (last && last.type !== "pick" && !(last.type === "forbidden" && later[0]?.turn.how === "named")) return;
    const script = [...moves];
    for (const reply of later) {
      if (reply.turn.replies[0] === reply) this.goOnFrom(reply, [...script]);
      script.push({ type: "answer" });
    }
  }

  private goOnFrom({ call, turn: { agent: from, path } }: Reply, script: Move[]): void {
    const offered = [...new Set(call.offers.map(({ agent }) => agent))];
    const depth = script.filter(({ type }) => type !== "answer").length + 1;
    // Two paths are alike to a rule if it bars the same agents after each, as when neither has passed "verify".
    const step = stepAfter(path);
    const barred = this.contract.rules.map((rule) => {
      const { evaluate } = expressionOf(rule, this.contract);
      return this.fleet.flatMap((agent, at) => (evaluate(agent, step, 0) ? [] : at));
    });
    for (const to of offered) {
      const isNewToRules = this.isNew("rules", from, to, barred);
      const isNewDepth = depth <= DEPTH && this.isNew("depth", from, to, depth);
      const isNewWay = depth <= DEPTH && this.isNew("way", from, to, [...new Set(path)].sort());
      const list = isNewToRules || isNewDepth ? this.paths : isNewWay ? this.extras : undefined;
      list?.push([...script, { type: "pick", agent: to }]);
    }

    // With no tool and no field to pick in, the model can give nothing but a final answer, unless the app reads text.
    if (offered.length === 0 && !call.other_tools && !this.fleet.some(({ answer }) => answer)) return;
    // An app that hides a hand-off may still carry it out, so each is named wherever it is not offered.
    const hidden = this.fleet.filter(({ id }) => id !== from && !offered.includes(id));
    const forbidden = hidden.flatMap(({ id }): Probe[] =>
      this.isNew("forbidden", from, id) ? [{ type: "forbidden", agent: id }] : [],
    );
    const bad = offered.length > 0 && this.isNew("probes", from) ? badAnswers(from, offered, this.probed++) : [];
    for (const probe of [...forbidden, ...bad]) this.probes.push([...script, probe]);
  }

  private isNew(...kind: unknown[]): boolean {
    const key = JSON.stringify(kind);
    return !this.kinds.has(key) && Boolean(this.kinds.add(key));
  }
}

/** The same code reads every agent's answers in most apps. So the first speaker gets them all, and each other one of each type. */
function badAnswers(speaker: string, [agent = "", other = agent]: string[], turn: number): Probe[] {
  const types: Probe[][] = [
    [{ type: "forbidden", agent: speaker }],
    UNKNOWN_NAMES.map((name) => ({ type: "unknown", name })),
    NEAR_MISSES.map((how) => ({ type: "near-miss", agent, how })),
    [...new Set([agent, other, "nobody"])].map((second) => ({ type: "several", agents: [agent, second] })),
    MALFORMED.map((how) => ({ type: "malformed", agent, how })),
  ];
  return turn === 0 ? types.flat() : types.map((probes) => probes[turn % probes.length] as Probe);
}
