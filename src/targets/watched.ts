import type { Contract } from "../contract/contract.js";
import type { HandoffKeys } from "../contract/types.js";
import { plainHandoffs } from "../generate/handoffs/scenario.js";
import { allowedAfter } from "../judge/handoffs/allowed.js";
import {
  fleetToSend,
  type HandoffScenario,
  isHandoffs,
  isOwnApp,
  type ModelAccess,
  type Script,
} from "../scenario/handoffs/scenario.js";
import { fitsTopology } from "../scenario/handoffs/topology.js";
import type { RunOutcome } from "../scenario/handoffs/transcript.js";
import type { Scenario } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { type StandInModel, startModel } from "../stand-ins/model/model.js";
import type { Dialect } from "../stand-ins/model/player/dialect.js";
import { learnDialect, PLAIN_FLEET } from "../stand-ins/model/player/learn.js";
import { DEFAULT_DIALECT } from "../stand-ins/model/player/player.js";
import { recorded } from "../stand-ins/stand-in.js";
import { type OwnApp, openOwnApp } from "./app/own-app.js";
import type { Ended, HandoffLink, Link, Ran, Reply, Settings } from "./link.js";
import { outsideTarget } from "./outside.js";
import { patienceFor } from "./patience.js";
import type { Target } from "./target.js";
import { NEEDS_NO_HANDOFFS, NO_FLUSH } from "./wire.js";

/**
 * A framework or an app, as a `Target`. It tells no decisions: each scenario is played against the stand-in model, and the
 * answer is what the model saw. `connect` gives the way to start one run and to hear how it ended. `allowHosts` is given for
 * a target that starts processes, which are put in a sandbox if they play a user's own app.
 */
export function watchedTarget(
  connect: (settings: Settings) => HandoffLink,
  contract: Contract,
  timeout: number,
  allowHosts?: string[],
): Target {
  return outsideTarget((settings) => watchedLink(connect, contract, settings, allowHosts), timeout);
}

export function scriptOf(scenario: HandoffScenario, contract: Contract): Script {
  const fleet = fleetToSend(scenario, contract.handoffs?.topology === "tree");
  return { ...fleet, moves: scenario.moves, allowed: allowedAfter(scenario, contract) };
}

function watchedLink(
  connect: (settings: Settings) => HandoffLink,
  contract: Contract,
  settings: Settings,
  allowHosts?: string[],
): Link {
  const patience = patienceFor(settings);
  const link = connect(patience.settings);
  let ownApp: Promise<OwnApp> | undefined;
  let started: Promise<StandInModel> | undefined;
  let dialect: Dialect | undefined;
  /** Aborted by a reset, after which the link answers nothing that was in flight. */
  let current = new AbortController();

  /** Every call to the model, in a run of ours or of the dialect's learner, shows that the run has not hung. */
  async function start(scenario: HandoffScenario): Promise<StandInModel> {
    const model = await startModel({ ownApp: isOwnApp(scenario) });
    const open: StandInModel["open"] = (script, spoken, listen) =>
      model.open(script, spoken, (request) => {
        patience.onCall();
        listen?.(request);
      });
    return { ...model, open };
  }

  async function run(
    { moves: _, allowed: __, ...scenario }: Script,
    model: ModelAccess,
    signal: AbortSignal,
  ): Promise<Ran> {
    signal.throwIfAborted();
    patience.onSend();
    let abandon = (): void => {};
    const reply = await new Promise<Ended | Reply>((resolve, reject) => {
      abandon = () => reject(signal.reason);
      signal.addEventListener("abort", abandon);
      link.send({ scenario, model }, resolve);
    }).finally(() => signal.removeEventListener("abort", abandon));
    if ("neverStarts" in reply) throw reply.neverStarts;
    if ("ended" in reply) {
      patience.onEnd();
      return { outcome: reply.ended, log: reply.log };
    }
    if ("fault" in reply && reply.fault.kind === "timeout" && reply.fault.message !== NO_FLUSH)
      return {
        outcome: { outcome: "hung", message: `it was silent for ${settings.timeout} ms` },
        log: reply.fault.log,
      };
    return { outcome: { outcome: "threw", kind: "no outcome", message: inWords(reply) }, instead: reply };
  }

  async function learn(model: StandInModel, signal: AbortSignal): Promise<Dialect> {
    const script = scriptOf(plainHandoffs(PLAIN_FLEET, contract), contract);
    let last: RunOutcome | undefined;
    try {
      return await learnDialect(model, script, async (access) => {
        last = undefined;
        last = (await run(script, access, signal)).outcome;
        return last;
      });
    } catch (error) {
      if (!last || !(error instanceof UsageError)) throw error;
      // A hang is a defect to report, whatever the dialect.
      if (last.outcome === "hung") return DEFAULT_DIALECT;
      throw patience.hasHeardCalls() ? error : new UsageError(`${error.message}\n${NEEDS_NO_HANDOFFS}`);
    }
  }

  async function confine(model: StandInModel): Promise<OwnApp> {
    const opened = await openOwnApp(model, settings, allowHosts);
    patience.settings.confine = opened.confine;
    // An adapter that has played a generated fleet is running outside the sandbox.
    link.reset();
    return opened;
  }

  async function answer(scenario: Scenario, signal: AbortSignal): Promise<Reply> {
    if (!isHandoffs(scenario)) return { unplayable: "the scenario has no `moves`" };
    const misfit = !isOwnApp(scenario) && whyOutside(scenario, contract.handoffs as HandoffKeys);
    if (misfit) return { unplayable: misfit };
    started ??= start(scenario);
    const model = await started;
    const script = scriptOf(scenario, contract);
    // No dialect is learned of a user's own app. Its hand-offs are known by their form, and to try any other tool might do harm.
    if (isOwnApp(scenario)) {
      ownApp ??= confine(model);
      return (await ownApp).play(script, (access) => run(script, access, signal));
    }
    dialect ??= await learn(model, signal);
    const recording = model.open(script, dialect);
    const access = { url: recording.url, key: recording.key };
    const [{ outcome, instead }, calls] = await recorded(recording, () => run(script, access, signal));
    return instead ?? { decisions: [], transcript: { calls, outcome } };
  }

  function abandonRun(): void {
    current.abort();
    current = new AbortController();
  }

  return {
    // One run at a time, so that a hang or a crash is its own scenario's. A second scenario waits its turn.
    window: 2,
    capacity: () => 1,
    restartable: link.restartable,
    send(scenario, reply) {
      const { signal } = current;
      answer(scenario, signal).then(reply, (error) => signal.aborted || reply({ neverStarts: error }));
    },
    reset() {
      abandonRun();
      link.reset();
    },
    async close() {
      abandonRun();
      await link.close();
      (await ownApp?.catch(() => undefined))?.close();
      await (await started)?.stop();
    },
  };
}

/** A case may have been saved under a wider contract. The framework never promised to run that fleet. */
function whyOutside(scenario: Scenario, keys: HandoffKeys): string | undefined {
  if (!fitsTopology(scenario, keys))
    return `the fleet does not fit \`topology: ${keys.topology}\` with \`control: ${keys.control}\``;
  const isOff = !keys.disabled && scenario.agents.some(({ routable }) => !routable);
  return isOff ? "an agent is switched off, and the contract does not have `disabled`" : undefined;
}

function inWords(reply: Reply): string {
  if ("unplayable" in reply) return `The adapter cannot play it: ${reply.unplayable}`;
  const outage = "fault" in reply ? reply.fault : "outage" in reply ? reply.outage : undefined;
  return [outage?.message, ...(outage?.log ?? [])].join("\n  ");
}
