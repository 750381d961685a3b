import type { Gathered } from "../judge/gathered.js";
import { defaults } from "../scenario/defaults.js";
import { mix, seededRandom } from "../scenario/random.js";
import type { Policy, Scenario } from "../scenario/types.js";
import { Draw } from "./draw.js";
import { drawFleet } from "./fleet.js";
import { drawHandoffs } from "./handoffs/scenario.js";
import type { Additions, GeneratingSuite, Given, Setting } from "./hooks.js";
import { drawPlan, drawStepIds } from "./plan.js";
import { distinctTags, drawTags, givenTags } from "./tags.js";
import { drawFleetLimit, drawTimeline } from "./timeline/timeline.js";
import { SYNONYMS } from "./values.js";
import { WildDraw } from "./wild.js";
import { wildTexts } from "./wild-text.js";

export type { Given };

/** The scenario with this number, from 0. It depends on nothing else, so any worker or shard can make any of them. */
export type Numbered = (index: number) => Scenario;

const WILD_SHARE = 0.05;

export function randomScenarios(suite: GeneratingSuite, seed: number, given: Given = {}): Numbered {
  const { scenarios } = given;
  if (scenarios?.length) return (index) => scenarios[index % scenarios.length] as Scenario;
  const base = mix(mix(seed) + Math.floor(seed / 2 ** 32));
  const { inPlay, aliased } = givenTags(given);
  const textOf = wildTexts(base);

  return (index) => {
    const random = seededRandom(base + index);
    const draw = random() < WILD_SHARE ? new WildDraw(random, textOf) : new Draw(random);
    const plan = given.plans?.[index % given.plans.length];
    const drawn = inPlay.length > 0 ? inPlay : drawTags(draw);
    const setting: Setting = {
      draw,
      given,
      tags: aliased.length > 0 ? distinctTags([...drawn, ...draw.sample(aliased, 2)]) : drawn,
      ownTags: inPlay.length > 0,
      spareTags: SYNONYMS,
      oddTags: [],
      agentIds: [],
      spell: (tag) => tag,
      stepIds: plan?.map((step) => step.id) ?? drawStepIds(draw),
      additions: { policy: [], manifest: [], agent: [], asks: [], step: [], script: [], finish: [] },
    };
    for (const generate of suite.generate) {
      const additions = generate(setting);
      if (additions) gather(additions, setting.additions);
    }

    if (suite.contract.handoffs) return drawHandoffs(setting, suite.contract, index);
    const policy = given.policy ?? drawPolicy(setting);
    const limit = suite.contract.timeline && drawFleetLimit(draw);
    const agents = given.agents ?? drawFleet(setting, plan, limit);
    let scenario: Scenario = { agents, steps: plan ?? drawPlan(setting, agents, policy), policy };
    for (const finish of setting.additions.finish) scenario = finish(scenario);
    return suite.contract.timeline ? drawTimeline(setting, scenario, suite, limit === undefined) : scenario;
  };
}

function drawPolicy({ additions }: Setting): Policy {
  const policy = defaults.policy();
  for (const add of additions.policy) add(policy);
  return policy;
}

function gather(additions: Additions, all: Gathered<Additions>): void {
  for (const part in additions) {
    const add = additions[part as keyof Additions];
    if (add) (all[part as keyof Additions] as unknown[]).push(add);
  }
}
