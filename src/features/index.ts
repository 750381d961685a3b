import type { Key } from "../contract/key.js";
import { type LineAt, parseWith } from "../contract/parse.js";
import { schemaOf } from "../contract/schema.js";
import type { Contract, WrittenContract } from "../contract/types.js";
import type { Invariant } from "../judge/invariant.js";
import { symptomTable } from "../judge/symptoms.js";
import { rememberedFor } from "../scenario/remembered.js";
import { attempts } from "./attempts/index.js";
import * as attemptsKeys from "./attempts/key.js";
import { auction } from "./auction/index.js";
import { availability } from "./availability/index.js";
import { boots } from "./boots/index.js";
import { breaker } from "./breaker/index.js";
import * as breakerKeys from "./breaker/key.js";
import { cheapest } from "./cheapest/index.js";
import { dependencies } from "./dependencies/index.js";
import * as dependenciesKeys from "./dependencies/key.js";
import { exploration } from "./exploration/index.js";
import { fallback } from "./fallback/index.js";
import * as fallbackKeys from "./fallback/key.js";
import type { Feature } from "./feature.js";
import { fields } from "./fields/index.js";
import * as fieldsKeys from "./fields/key.js";
import { handoffs } from "./handoffs/index.js";
import * as handoffsKeys from "./handoffs/key.js";
import { health } from "./health/index.js";
import { heartbeat } from "./heartbeat/index.js";
import * as heartbeatKeys from "./heartbeat/key.js";
import { history } from "./history/index.js";
import { idle } from "./idle/index.js";
import { knownTags } from "./known-tags/index.js";
import * as knownTagsKeys from "./known-tags/key.js";
import { lookalikes } from "./lookalikes/index.js";
import * as lookalikesKeys from "./lookalikes/key.js";
import { market } from "./market/index.js";
import { merit } from "./merit/index.js";
import { order } from "./order/index.js";
import { pins } from "./pins/index.js";
import { prefer } from "./prefer/index.js";
import * as preferKeys from "./prefer/key.js";
import { priority } from "./priority/index.js";
import * as priorityKeys from "./priority/key.js";
import { queue } from "./queue/index.js";
import * as queueKeys from "./queue/key.js";
import { ranges } from "./ranges/index.js";
import { rate } from "./rate/index.js";
import * as rateKeys from "./rate/key.js";
import { recovery } from "./recovery/index.js";
import * as recoveryKeys from "./recovery/key.js";
import { refusals } from "./refusals/index.js";
import { repeatable } from "./repeatable/index.js";
import { requeue } from "./requeue/index.js";
import * as requeueKeys from "./requeue/key.js";
import { resolution } from "./resolution/index.js";
import { restart } from "./restart/index.js";
import { retry } from "./retry/index.js";
import * as retryKeys from "./retry/key.js";
import { routable } from "./routable/index.js";
import { rules } from "./rules/index.js";
import * as rulesKeys from "./rules/key.js";
import { sessions } from "./sessions/index.js";
import * as sessionsKeys from "./sessions/key.js";
import { signals } from "./signals/index.js";
import { silence } from "./silence/index.js";
import * as silenceKeys from "./silence/key.js";
import { size } from "./size/index.js";
import * as sizeKeys from "./size/key.js";
import { slots } from "./slots/index.js";
import * as slotsKeys from "./slots/key.js";
import { spelling } from "./spelling/index.js";
import * as spellingKeys from "./spelling/key.js";
import { spread } from "./spread/index.js";
import * as spreadKeys from "./spread/key.js";
import type { Suite } from "./suite.js";
import { compile } from "./suite.js";
import { tagCount } from "./tag-count/index.js";
import * as tagCountKeys from "./tag-count/key.js";
import { tags } from "./tags/index.js";
import * as tagsKeys from "./tags/key.js";
import { tiers } from "./tiers/index.js";
import * as tiersKeys from "./tiers/key.js";
import { timeline } from "./timeline/index.js";
import * as timelineKeys from "./timeline/key.js";
import { timeout } from "./timeout/index.js";
import * as timeoutKeys from "./timeout/key.js";
import { uncovered } from "./uncovered/index.js";
import * as uncoveredKeys from "./uncovered/key.js";

/** Every feature. Hooks are asked in this order, and where two invariants show one symptom, the earlier is reported. */
const FEATURES: Feature[] = [
  tags,
  spelling,
  lookalikes,
  knownTags,
  fallback,
  uncovered,
  resolution,
  signals,
  boots,
  pins,
  refusals,
  routable,
  merit,
  cheapest,
  exploration,
  recovery,
  order,
  history,
  repeatable,
  auction,
  market,
  availability,
  fields,
  ranges,
  rules,
  prefer,
  attempts,
  timeline,
  restart,
  requeue,
  retry,
  slots,
  priority,
  queue,
  timeout,
  health,
  heartbeat,
  breaker,
  sessions,
  spread,
  rate,
  size,
  tiers,
  silence,
  dependencies,
  idle,
  tagCount,
];

/** Where a model picks the agent there are no steps and no tags, so none of the others applies. */
const OF_HANDOFFS: Feature[] = [handoffs, fields];

/**
 * Every file that declares contract keys, in the order in which they are checked. It is exported so that the published
 * types import these files, which is what gives `ContractMap` its keys.
 */
export const KEY_FILES = [
  handoffsKeys,
  tagsKeys,
  spellingKeys,
  lookalikesKeys,
  tagCountKeys,
  knownTagsKeys,
  uncoveredKeys,
  fallbackKeys,
  fieldsKeys,
  rulesKeys,
  preferKeys,
  recoveryKeys,
  timelineKeys,
  slotsKeys,
  queueKeys,
  requeueKeys,
  retryKeys,
  heartbeatKeys,
  breakerKeys,
  sessionsKeys,
  spreadKeys,
  attemptsKeys,
  priorityKeys,
  timeoutKeys,
  silenceKeys,
  dependenciesKeys,
  rateKeys,
  tiersKeys,
  sizeKeys,
] as const;

const KEYS = KEY_FILES.flatMap(({ keys }) => keys as Key[]);

export type { ContractMap } from "../contract/types.js";

export const contractMapSchema = schemaOf(KEYS);

/**
 * Reads presets and features (`full`, `basic,spelling`), or a map of the right shape, and throws a `ContractError` if it
 * makes no sense. A map from a user goes through `readContract` in inputs/, which checks its shape first.
 */
export function parseContract(written: WrittenContract, lineAt?: LineAt): Contract {
  return parseWith(KEYS, contractMapSchema, written, lineAt);
}

export const suiteOf: (contract: Contract) => Suite = rememberedFor((contract: Contract) =>
  compile(contract.handoffs ? OF_HANDOFFS : FEATURES, contract),
);

const kinds = [parseContract("basic"), parseContract({ handoffs: {} })].map(suiteOf);

/** Every built-in invariant, whatever the contract. */
export const invariants: readonly Invariant[] = [...new Set(kinds.flatMap(({ catalogue }) => catalogue))];

export const { all: SYMPTOMS, partOf, rankOf } = symptomTable(kinds.flatMap(({ symptoms }) => symptoms.own));

/** The id of the invariant under which the engine reports what only it can find out. */
export function invariantFor(role: NonNullable<Invariant["role"]>): string {
  return (invariants.find((invariant) => invariant.role === role) as Invariant).id;
}
