import type { Decision } from "../scenario/decision.js";
import { bySubject, type TypeAbout } from "../scenario/event-table.js";
import { eventsOf } from "../scenario/events.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../scenario/types.js";
import { type Clock, virtualClock } from "./clock.js";
import { advance, awaited, drain, isPromise } from "./event-loop.js";
import { fakeTime } from "./fake-time.js";
import { type Choice, Steps } from "./steps.js";

// biome-ignore lint/suspicious/noConfusingVoidType: a function that returns nothing must fit.
type ChoiceOrNone = Choice | void;

/** What an adapter is given for each scenario. */
export interface TimelineContext {
  scenario: Scenario;
  /** Records a decision, at any moment. */
  decide(step: Step | string, choice: Choice): void;
  /**
   * Like `decide`, for a router that runs jobs. The promise resolves on `finish` or `cancel`, and rejects on `fail` or
   * `leave`. The error's `final` is true for a failure that no retry can cure.
   */
  run(step: Step | string, agent: string): Promise<void>;
  /** Moves the clock before the timeline begins, for a router that sleeps while it starts. Only for the factory. */
  warmUp(milliseconds: number): Promise<void>;
}

/**
 * An event such as `heartbeat` calls the function of its own name, with the id of its agent if it has one. `restart` must
 * stop the router, its timers included, and start a new one on what it stored.
 */
type PlainHandlers = { [Type in Exclude<TypeAbout<"member">, "leave">]?: (agent: string) => unknown } & {
  [Type in TypeAbout<"router">]?: () => unknown;
};

/** How each event reaches one fresh router. A promise that any but `submit` returns is awaited. */
export interface TimelineHandlers extends PlainHandlers {
  /** Also called for each agent of the first fleet. */
  join(agent: Agent): unknown;
  /** Gives the decision, now or as a promise, or gives nothing and leaves it to `decide`. */
  submit(step: Step): ChoiceOrNone | PromiseLike<ChoiceOrNone>;
  finish?(step: Step, agent: string): unknown;
  /** Default: `finish`. `final` is true for a failure that no retry can cure. */
  fail?(step: Step, agent: string, failure: { final: boolean }): unknown;
  /** `agent` is undefined for a step that is waiting. */
  cancel?(step: Step, agent: string | undefined): unknown;
  update?(agent: Agent): unknown;
  leave?(agent: string, running: Step[]): unknown;
  /** After each event, for a router that does real I/O: resolves once it has done all that it can. */
  settle?(): unknown;
  /** After the last event, or an error. */
  close?(): unknown;
}

type Create = (context: TimelineContext) => TimelineHandlers | PromiseLike<TimelineHandlers>;

/** The clock is the whole process's, so scenarios are played one at a time, even by different adapters. */
let previous: Promise<unknown> = Promise.resolve();

/** Makes a router for `--target` or `assertRouter`, which plays each timeline to a fresh router on a virtual clock. */
export function timelineAdapter(create: Create): (scenario: Scenario) => Promise<Decision[]> {
  return (scenario) => {
    const decisions = previous.then(async () => {
      const clock = virtualClock();
      const restore = fakeTime(clock);
      return play(scenario, create, clock).finally(restore);
    });
    previous = decisions.catch(() => {});
    return decisions;
  };
}

async function play(scenario: Scenario, create: Create, clock: Clock): Promise<Decision[]> {
  const steps = new Steps(scenario.steps);
  const errors: unknown[] = [];
  let begun = false;
  let restarts = 0;
  async function warmUp(milliseconds: number): Promise<void> {
    if (begun) throw new Error("Call warmUp in the factory. After that, only a wait event moves the clock.");
    await drain(clock);
    await advance(clock, milliseconds);
  }
  const router = await awaited(clock, "factory", create({ ...contextOf(scenario, steps), warmUp }));
  begun = true;

  function call(name: Exclude<keyof TimelineHandlers, "submit">, ...args: unknown[]): Promise<unknown> {
    const handler = router[name];
    if (!handler) throw new Error(`The adapter has no ${name}. Add it, or take that event out of the contract.`);
    return awaited(clock, name, Reflect.apply(handler, router, args));
  }

  function submit(id: string): void {
    const entry = steps.entry(id);
    entry.state = "waiting";
    const result = router.submit(entry.step);
    const take = (choice: ChoiceOrNone): void => {
      // A router may resolve a cancelled step's promise with null, just to end its wait. That is not recorded as a
      // refusal.
      if (choice !== undefined && !(choice === null && entry.state === "cancelled")) steps.decide(id, choice);
    };
    if (!isPromise(result)) take(result);
    else {
      // Never awaited, as the step may wait for a later event. A job's promise rejects when we fail or cancel it,
      // and a router that is stopped for a restart may reject every promise that it gave.
      const restartsBefore = restarts;
      const rejected = (error: unknown): unknown =>
        ["cancelled", "interrupted"].includes(entry.state) || restarts > restartsBefore || errors.push(error);
      Promise.resolve(result)
        .then(take, rejected)
        .catch((error) => errors.push(error));
    }
  }

  async function end(type: "finish" | "fail" | "cancel", id: string, final: boolean): Promise<unknown> {
    const entry = steps.entry(id);
    const { step, state, agent, end: isJob } = entry;
    if (agent !== undefined) {
      steps.close(entry, ({ finish: "over", fail: "interrupted", cancel: "cancelled" } as const)[type], final);
      if (type === "cancel") return isJob && !router.cancel ? undefined : call(type, step, agent);
      if (type === "fail" && router.fail) return call(type, step, agent, { final });
      return router.finish && call("finish", step, agent);
    }
    if (type !== "cancel" || (state !== "waiting" && state !== "interrupted")) return undefined;
    steps.close(entry, "cancelled");
    const cancel = async (): Promise<unknown> => call(type, step, undefined);
    // The step failed or lost its agent, and the router may have dropped it. So an error on cancelling it is ignored.
    return state === "waiting" ? cancel() : cancel().catch(() => {});
  }

  function leave(agent: string): Promise<unknown> {
    const running = steps.runningOn(agent);
    for (const entry of running) steps.close(entry, "interrupted");
    return call(
      "leave",
      agent,
      running.map(({ step }) => step),
    );
  }

  function happen(event: TimelineEvent): unknown {
    return bySubject(event, {
      step: ({ type, step }) =>
        type === "submit" ? submit(step) : end(type, step, "final" in event && event.final === true),
      steps: ({ steps: ids }) => ids.forEach(submit),
      registration: ({ type, agent }) => call(type, agent),
      member: ({ type, agent }) => (type === "leave" ? leave(agent) : call(type, agent)),
      time: ({ ms }) => advance(clock, ms),
      router({ type }) {
        if (type === "restart") restarts++;
        return call(type);
      },
    });
  }

  async function settle(): Promise<void> {
    if (router.settle) await call("settle");
    await drain(clock);
    if (errors.length > 0) throw errors[0];
  }

  try {
    for (const agent of scenario.agents) await call("join", agent);
    await settle();
    for (const [index, event] of eventsOf(scenario).entries()) {
      steps.event = index;
      clock.newEvent();
      await happen(event);
      await settle();
    }
    // A copy, as closing may refuse whatever still waits.
    return scenario.events ? [...steps.decisions] : oneForEach(scenario.steps, steps.decisions);
  } finally {
    // Not awaited: a graceful stop may wait for steps that will never finish.
    Promise.resolve(router.close?.()).catch(() => {});
    await drain(clock);
  }
}

function contextOf(scenario: Scenario, steps: Steps): Omit<TimelineContext, "warmUp"> {
  return {
    scenario,
    decide: (step, choice) => void steps.decide(step, choice),
    run(step, agent) {
      const entry = steps.decide(step, agent);
      const job = new Promise<void>((resolve, reject) => {
        entry.end = (failure) => (failure ? reject(failure) : resolve());
      });
      job.catch(() => {});
      return job;
    },
  };
}

/** The answer to a scenario without events, in which a step that still waits has not been served. */
function oneForEach(all: Step[], decisions: Decision[]): Decision[] {
  return all.map(({ id }) => {
    const { step: _, event: __, ...decision } = decisions.find(({ step }) => step === id) ?? { agent: null };
    return decision;
  });
}
