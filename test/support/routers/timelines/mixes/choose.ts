import { mix } from "../../../../../src/scenario/random.js";
import { lowest, suits } from "../drive.js";

const hash = (text) => [...text].reduce((sum, letter) => mix(sum + letter.codePointAt(0)), 7);
const field = ({ agent }, name) => agent.attributes?.[name];
const tierOf = (worker) => field(worker, "tier") ?? 0;
const isHardPinned = ({ preferred_agent, agent_pin }) => Boolean(preferred_agent) && /^hard$/i.test(agent_pin);

/** The workers that could take the job once they are free and well. */
export function candidates({ step, size, failedOn }, { workers, design }) {
  const zone = step.attributes?.zone ?? null;
  return [...workers.values()].filter(
    (worker) =>
      (isHardPinned(step) ? worker.id === step.preferred_agent && worker.agent.routable : suits(worker, step)) &&
      (zone === null || zone === field(worker, "zone")) &&
      worker.slots >= size &&
      worker.limit > 0 &&
      field(worker, "weight") !== 0 &&
      !(design.goesBack === "never" && failedOn.has(worker.id)),
  );
}

/** The worker to have the job now, if any. */
export function choose(job, site) {
  const { timeline, design, sessions } = site;
  const all = candidates(job, site);
  const when = timeline.tiers?.when;
  const shuns = timeline.attempts?.elsewhere || design.goesBack !== "freely" || when === "failed";
  const isWelcome = ({ id }) => !(shuns && job.failedOn.has(id));
  const free = all.filter((worker) => worker.canTake(job));
  const inTheWay = (when === "busy" ? free : all.filter(({ isHealthy }) => isHealthy)).filter(isWelcome);
  const mayMoveOn = when === "retried" && job.failedOn.size > 0;
  const lastTier = mayMoveOn ? Number.POSITIVE_INFINITY : Math.min(...inTheWay.map(tierOf));
  const inTier = free.filter((worker) => tierOf(worker) <= lastTier);
  const usable = inTier.some(isWelcome) ? inTier.filter(isWelcome) : inTier;

  const { session } = job.step;
  if (session === undefined || timeline.sessions === "none") return best(usable, site);
  // A hash cannot also honour `prefer`. Remembering the session keeps both promises.
  if (timeline.sessions === "hashed" && site.contract.prefer.length === 0)
    return lowest(usable, ({ id }) => (hash(id) - hash(session)) >>> 0);
  const home = (design.sessionsCrossTiers ? free.filter(isWelcome) : usable).find(
    ({ id }) => id === sessions.get(session),
  );
  const worker = home ?? best(usable, site);
  if (worker && !isHardPinned(job.step)) sessions.set(session, worker.id);
  return worker;
}

function best(workers, { contract, draw }) {
  if (workers.length === 0) return undefined;
  if (contract.timeline.spread) return draw.weighted(workers.map((worker) => [field(worker, "weight"), worker]));
  if (contract.prefer.length === 0) return draw.pick(workers);
  return lowest(draw.sample(workers, contract.prefer_among ?? workers.length), (worker) => field(worker, "cost"));
}
