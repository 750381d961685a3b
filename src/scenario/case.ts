import type { ScenarioInput } from "./types.js";

/**
 * The first version of our file formats. Each file is written in the earliest version that can hold it, so that older
 * releases can read it.
 */
export const FORMAT_VERSION = 1;

/** The versions that this release reads. A file of a later one is refused. */
export const FORMAT_VERSIONS = [FORMAT_VERSION, 2, 3] as const;

/** Every waiver has this version. An older release would pass over their `covers`, and let too much pass. */
export const WAIVER_VERSION = 3;

export type FormatVersion = (typeof FORMAT_VERSIONS)[number];

/** Version 2 adds contracts that are maps, own fields, and timelines. Version 3 adds hand-offs. */
export function formatVersionOf(contracts: readonly unknown[], scenarios: readonly ScenarioInput[]): FormatVersion {
  if (contracts.some((contract) => Object(contract).handoffs) || scenarios.some(({ moves }) => moves)) return 3;
  const isNew = ({ agents = [], steps = [], events }: ScenarioInput): boolean =>
    events !== undefined ||
    agents.some(({ attributes, slots }) => (attributes ?? slots) !== undefined) ||
    steps.some(({ attributes, session }) => (attributes ?? session) !== undefined);
  return contracts.some((contract) => typeof contract === "object") || scenarios.some(isNew) ? 2 : FORMAT_VERSION;
}

export interface Expectation {
  step: string;
  /** Null: the step should be refused. */
  agent: string | null;
}

export interface Frequency {
  failed: number;
  asked: number;
}

export interface Waiver {
  reason: string;
  /** The last day on which it counts, as YYYY-MM-DD in UTC. */
  expires?: string;
}
