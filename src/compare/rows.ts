import type { Contract } from "../contract/contract.js";
import type { Task } from "../inputs/tasks.js";
import type { Score } from "../result/comparison.js";
import { defaults } from "../scenario/defaults.js";
import type { Policy, Scenario } from "../scenario/types.js";
import type { TargetSpec } from "../targets/target.js";
import { number } from "../wording/numbers.js";
import { goldTags, tagIndexOf } from "./gold-tags.js";
import type { Roster, Setup } from "./inputs.js";

export const DEFAULT_ROUTERS = ["auction", "cambrian"];

export interface ComparedRouter {
  name: string;
  spec: TargetSpec;
  contract?: Contract;
  auction: boolean;
}

/** One row of the comparison: a router, on one roster, with one source of tags. */
export interface Row {
  router: ComparedRouter;
  /** The part of its score's id that follows the router's name. */
  setting: string;
  label: string;
  roster: Roster;
  tags: Score["tags"];
  policy: Policy;
  /** Undefined for a task that this row leaves out. */
  tagsFor(task: Task): string[] | undefined;
}

/**
 * A router's rows, with the one that best stands for it first. Without a fleet of the user's, an auction runs on the
 * fleet that Cambrian had while it used one, and any other router on the later fleet.
 */
export function rowsOf(router: ComparedRouter, setup: Setup): Row[] {
  const { tasks, auctionEra, dispatchEra, policy } = setup;
  const tagged = tasks.filter((task) => task.required_capabilities).length;
  const share = tagged < tasks.length ? ` (${number(tagged)} of ${number(tasks.length)} tasks)` : "";
  const words = { none: "no tags", planner: `planner's tags${share}`, gold: "gold tags" };

  function row(roster: Roster, tags: Row["tags"], bidders?: number): Row {
    const who = bidders === undefined ? [] : [bidders === 0 ? "everyone bids" : `shortlist of ${bidders}`];
    return {
      router,
      setting: [roster.key, tags, ...(bidders === undefined ? [] : [bidders === 0 ? "all" : "shortlist"])].join("/"),
      label: [router.name, ...who, words[tags]].join(", "),
      roster,
      tags,
      policy: { ...policy, max_candidates: bidders ?? policy.max_candidates },
      tagsFor: tagger(tags, roster),
    };
  }

  if (router.auction) {
    return [
      row(auctionEra, "none", 0),
      row(auctionEra, "none", policy.max_candidates || defaults.policy().max_candidates),
      // An auction can gate on tags too, so this row tells what is owed to the planner and what to the router.
      ...(tagged > 0 ? [row(dispatchEra, "planner", 0)] : []),
    ];
  }
  return [
    ...(tagged > 0 ? [row(dispatchEra, "planner")] : []),
    row(dispatchEra, "none"),
    ...[...new Set([dispatchEra, auctionEra])].map((roster) => row(roster, "gold")),
  ];
}

function tagger(source: Row["tags"], { agents }: Roster): Row["tagsFor"] {
  if (source === "none") return () => [];
  if (source === "planner") return (task) => task.required_capabilities;
  const tagIndex = tagIndexOf(agents);
  return (task) => goldTags(task.gold, tagIndex).tags;
}

export interface Request {
  /** The task's position in the list of tasks. */
  index: number;
  scenario: Scenario;
}

/** Each task as a request of its own, without its label. */
export function requestsOf({ roster, policy, tagsFor }: Row, tasks: Task[]): Request[] {
  return tasks.flatMap((task, index) => {
    const required_capabilities = tagsFor(task);
    if (!required_capabilities) return [];
    const steps = [
      {
        ...defaults.step(0),
        query: task.query,
        required_capabilities,
        ...(task.attributes && { attributes: task.attributes }),
      },
    ];
    // With one seed for all, an exploring router would explore on every task or on none.
    return { index, scenario: { agents: roster.agents, steps, policy: { ...policy, seed: policy.seed + index } } };
  });
}
