import type { ContractMap } from "../../../contract/types.js";
import type { Member, Pool } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { queued, retimed, using } from "./fault.js";

function tiered(when: "down" | "busy" | "failed", timeline: ContractMap["timeline"] = {}): ContractMap {
  return queued({ tiers: { by: "agent.tier", when }, ...timeline }, { fields: { agent: { tier: [1, 2, 3] } } });
}

const BACKUPS = tiered("down", { heartbeat: {} });

/** For `mistakes`: the router goes on to a later tier at another point than it promised. */
function goingOn(when: "down" | "busy"): ContractFault["mistakes"] {
  return retimed(({ tiers }) => ({ tiers: tiers && { ...tiers, when } }));
}

const isWell = (member: Member, pool: Pool): boolean =>
  pool.parts.isAlive(member, pool) && pool.parts.isTrusted(member, pool);

export const tierFaults: ContractFault[] = [
  {
    name: "backup-while-busy",
    summary: "A backup gets a step while the primaries are healthy and only busy.",
    invariant: "tier-order",
    contract: BACKUPS,
    mistakes: goingOn("busy"),
  },
  {
    name: "tiers-ignored",
    summary: "Backups get steps as primaries do.",
    invariant: "tier-order",
    contract: tiered("busy"),
    pool: () => ({ lastTier: () => Number.POSITIVE_INFINITY }),
  },
  {
    name: "overflow-waits",
    summary: "A step waits for a busy primary, though the next tier is meant to take the overflow.",
    invariant: "no-idle-wait",
    contract: tiered("busy"),
    mistakes: goingOn("down"),
  },
  {
    name: "silent-primary-holds-tier",
    summary: "A primary keeps steps from its backups even when it has fallen silent.",
    invariant: "no-idle-wait",
    contract: BACKUPS,
    pool: (sound) => ({
      holdsTier: (member, step, pool) =>
        using({ isAlive: () => true }, pool, () => sound.holdsTier(member, step, pool)),
    }),
  },
  {
    name: "one-down-opens-backups",
    summary: "The backups are used as soon as any one primary is down.",
    invariant: "tier-order",
    contract: BACKUPS,
    pool: (sound) => ({
      lastTier: (eligible, step, pool) =>
        eligible.every((member) => isWell(member, pool))
          ? sound.lastTier(eligible, step, pool)
          : Number.POSITIVE_INFINITY,
    }),
  },
  {
    name: "no-failback",
    summary: "Once a backup has had a step, it goes on getting steps after the primaries are well again.",
    invariant: "tier-order",
    contract: BACKUPS,
    pool(sound) {
      const promoted = new Set<Member>();
      return {
        lastTier(eligible, step, pool) {
          const tierOf = ({ agent }: Member): number => pool.tierOf(agent, step);
          const last = sound.lastTier(eligible, step, pool);
          for (const member of eligible) if (tierOf(member) === last) promoted.add(member);
          return Math.max(last, ...eligible.filter((member) => promoted.has(member)).map(tierOf));
        },
      };
    },
  },
  {
    name: "backups-are-one-tier",
    summary: "Once the first tier is busy, the second and the third are taken for one.",
    invariant: "tier-order",
    contract: tiered("busy"),
    pool: (sound) => ({
      lastTier(eligible, step, pool) {
        const first = Math.min(...eligible.map(({ agent }) => pool.tierOf(agent, step)));
        return sound.lastTier(eligible, step, pool) === first ? first : Number.POSITIVE_INFINITY;
      },
    }),
  },
  {
    name: "tier-of-whole-fleet",
    summary: "A primary keeps a step from the backups though it lacks the step's tags.",
    invariant: "no-idle-wait",
    contract: BACKUPS,
    pool: (sound) => ({
      lastTier: (_, step, pool) => sound.lastTier([...pool.members.values()], step, pool),
    }),
  },
];
