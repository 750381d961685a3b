import type { Contract } from "../contract/contract.js";
import { readAnswer } from "../judge/well-formed.js";
import { auctionStages, openSale, timely, withoutPin } from "../routers/auction.js";
import { builtIn } from "../routers/built-in.js";
import { award, offer } from "../routers/market.js";
import { enrol } from "../routers/stages/enrol.js";
import { turnsOf } from "../routers/turns.js";
import type { Answer, Decision } from "../scenario/decision.js";
import { own } from "../scenario/records.js";
import type { Agent, Scenario, Step } from "../scenario/types.js";
import { now } from "../stand-ins/agents/protocol.js";
import { inProcessTarget } from "../targets/in-process.js";
import type { Crew } from "./crew.js";

/** How the kernel chooses under one built-in router. */
interface Chooser {
  /** Agents that run before the first step, besides the warm ones. */
  standing?: string[];
  /** One a step, to be called in order. */
  choices: (() => Promise<Decision>)[];
  /** Time already spent choosing, for each step. */
  spent?: number;
}

/** Or the router's answer, if that is not one to act on. */
export async function chooserOf(
  name: string,
  scenario: Scenario,
  crew: Crew,
  contract?: Contract,
): Promise<Chooser | Answer> {
  if (name === "auction") return liveAuction(scenario, crew);
  if (name === "market") return liveMarket(scenario, crew);

  // A dispatcher asks agents nothing, so it routes the whole plan in one call.
  const router = inProcessTarget(() => builtIn(name, contract).route);
  const began = now();
  const answer = await router.ask(scenario);
  const spent = (now() - began) / scenario.steps.length;
  const decisions = readAnswer(answer, scenario);
  return Array.isArray(decisions) ? { choices: decisions.map((decision) => async () => decision), spent } : answer;
}

function liveAuction(scenario: Scenario, crew: Crew): Chooser {
  const { policy } = scenario;
  const choices = turnsOf(scenario, auctionStages).map((turn) => async () => {
    const { bidders, close } = openSale(withoutPin(turn));
    const request = {
      ask: "bid",
      step: turn.step.id,
      query: turn.step.query,
      within_ms: policy.bid_timeout_ms,
    } as const;
    await crew.ensure(bidders.map(({ id }) => id));
    const replies = await Promise.all(bidders.map(async ({ id }) => ({ agent: id, ...(await crew.ask(id, request)) })));
    // Each bid states its own delay. The order in which pipes happen to be read would make ties a matter of luck.
    return close(timely(replies, policy));
  });
  return { choices };
}

/** A market starts nobody: its bidders are there already. */
function liveMarket(scenario: Scenario, crew: Crew): Chooser {
  const fleet = enrol(scenario);
  const sellers = (step: Step): Agent[] => fleet.filter(({ prices }) => own(prices, step.id) !== undefined);
  const choices = scenario.steps.map((step) => async () => {
    const offers = sellers(step).map(async (agent) => {
      const { price } = await crew.ask(agent.id, { ask: "price", step: step.id });
      return price === null ? [] : offer(agent, price, step, scenario.policy);
    });
    return award((await Promise.all(offers)).flat());
  });
  return { standing: scenario.steps.flatMap(sellers).map(({ id }) => id), choices };
}
