import { rememberedFor } from "../../scenario/remembered.js";
import { ASKS, confirm } from "../2-confirm/confirm.js";
import type { Ask } from "../client.js";

/** One failing step, to be asked again with a suspected cause and without it. */
interface Experiment {
  failsWith(): Promise<boolean>;
  passesWithout(): Promise<boolean>;
}

/** After this many experiments on one defect id, no more are made, and the finding so far stands. */
const MOST_EXPERIMENTS = 8;

/** For each target, what the experiments on each defect id have shown so far. */
const findingsOn = rememberedFor((_: Ask) => new Map<string, { real: Promise<boolean>; experiments: number }>());

/**
 * Whether taking a cause away really cures a failure. A router that picks at random passes now and then whatever is
 * changed, so one cure shows nothing. Once an experiment has borne a cause out, later cures under that id are believed.
 */
export function isRealCure(id: string, experiment: Experiment, ask: Ask): Promise<boolean> {
  const { real = Promise.resolve(false), experiments = 0 } = findingsOn(ask).get(id) ?? {};
  if (experiments >= MOST_EXPERIMENTS) return real;
  const next = real.then((borneOut) => borneOut || failsOnlyWithCause(experiment));
  findingsOn(ask).set(id, { real: next, experiments: experiments + 1 });
  return next;
}

/** Asks without the cause and with it, in turn. Each time that one of the two fails, it must be the one with the cause. */
async function failsOnlyWithCause({ failsWith, passesWithout }: Experiment): Promise<boolean> {
  const round = async (): Promise<"with" | "without" | false> =>
    (await passesWithout()) ? (await failsWith()) && "with" : "without";
  // A round is two asks, which a random router gets right together at most one time in four. So half as many rounds will do.
  if ((await confirm(async () => (await round()) === "with", "always", { asks: ASKS.chance / 2 })).shown) return true;
  // The failure may itself be flaky. Then rounds in which both pass are skipped.
  const nextToFail = async (): Promise<boolean> => (await confirm(round, "ever")).shown === "with";
  return (await confirm(nextToFail, "always")).shown === true;
}
