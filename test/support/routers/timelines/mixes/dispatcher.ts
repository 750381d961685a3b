import { Draw } from "../../../../../src/generate/draw.js";
import { seededRandom } from "../../../../../src/scenario/random.js";
import { drive } from "../drive.js";
import { candidates, choose } from "./choose.js";
import { Worker } from "./worker.js";

/**
 * A dispatcher that keeps any contract of `mixedContract`, by the given design. It shares no code with the judge or the
 * built-in pool. A job is held, queued, resting (before a retry), running, finished or dead.
 */
export const dispatcher = (contract, design) =>
  drive((world) => {
    const { timeline } = contract;
    const { attempts = {}, patience_ms: poll, queue_timeout_ms: timeout } = timeline;
    const [workers, sessions, jobs, open] = [new Map(), new Map(), new Map(), new Set()];
    const wakeIn = (ms) => world.after(ms, wake);
    const site = { world, contract, timeline, design, workers, sessions, wakeIn, draw: new Draw(seededRandom(9)) };
    const inState = (...states) => [...open].filter(({ state }) => states.includes(state));
    let [turn, isPollDue] = [0, false];

    function wake() {
      if (poll === 0) return serve();
      if (isPollDue) return;
      isPollDue = true;
      world.after(poll - (world.now % poll), () => {
        isPollDue = false;
        serve();
      });
    }

    function serve() {
      if (timeline.on_silence === "requeue") {
        for (const worker of workers.values()) if (worker.isSilent) requeueAll(worker);
      }
      if (design.expiry === "eager") expire();
      while (giveOne());
      if (expire()) while (giveOne());
      if (timeline.queue === "none") for (const job of inState("queued")) kill(job, true);
    }

    function giveOne() {
      for (const job of inState("queued").sort((a, b) => b.priority - a.priority || a.turn - b.turn)) {
        const worker = choose(job, site);
        if (worker) {
          Object.assign(job, { state: "running", worker, lastWorker: worker, given: job.given + 1 });
          worker.take(job);
          world.decide(job.step, worker);
          return true;
        }
        const possible = candidates(job, site);
        if (possible.length === 0 && design.hopeless === "refused") kill(job, true);
        const holds = timeline.size && timeline.queue !== "none" && design.bigSteps === "hold-the-queue";
        if (holds && possible.some(({ freeSlots }) => freeSlots < job.size)) return false;
      }
      return false;
    }

    function expire() {
      const timed = design.timeoutFrom === "arrival" ? inState("queued", "held", "resting") : inState("queued");
      const overdue = timed.filter(({ timedFrom }) => world.now - timedFrom >= timeout);
      for (const job of overdue) kill(job, true);
      return overdue.length > 0;
    }

    function startTimer(job) {
      job.timedFrom = world.now;
      if (timeout) wakeIn(timeout);
    }

    function enqueue(job) {
      if (!open.has(job)) return;
      job.state = "queued";
      if (design.comesBack !== "as-it-came") job.turn = design.comesBack === "first" ? -++turn : ++turn;
      if (design.timeoutFrom === "last-wait") startTimer(job);
    }

    function release(job) {
      job.worker?.jobs.delete(job);
      job.worker = undefined;
    }

    function close(job, state) {
      release(job);
      job.state = state;
      open.delete(job);
      for (const other of inState("held")) review(other);
    }

    function kill(job, isAloud) {
      if (!open.has(job)) return;
      if (isAloud) world.decide(job.step, undefined);
      close(job, "dead");
    }

    function review(job) {
      if (job.state !== "held") return;
      const states = job.step.after.map((id) => jobs.get(id).state);
      if (states.every((state) => state === "finished")) enqueue(job);
      else if (states.includes("dead") && design.doomed === "refused") kill(job, true);
    }

    function requeueAll(worker) {
      for (const job of [...worker.jobs]) {
        release(job);
        if (design.requeueUsesAttempt && job.given >= attempts.max) kill(job, design.givesUp === "aloud");
        else enqueue(job);
      }
    }

    function fail(job, worker, isFinal) {
      job.failedOn.add(worker.id);
      const used = design.requeueUsesAttempt ? job.given : ++job.failures;
      if (timeline.on_fail === "drop") return kill(job, false);
      if (isFinal || used >= attempts.max) return kill(job, design.givesUp === "aloud");
      job.state = "resting";
      if (design.servesFirst && poll === 0) while (giveOne());
      if (attempts.owed || design.backoffMs === 0) return enqueue(job);
      world.after(design.backoffMs, () => {
        if (job.state === "resting") enqueue(job);
        wake();
      });
    }

    function submit(step) {
      const { priority = 0, cores: size = 1 } = step.attributes ?? {};
      const state = step.after?.length ? "held" : "queued";
      const job = { step, state, priority, size, turn: ++turn, given: 0, failures: 0, failedOn: new Set() };
      jobs.set(step.id, job);
      open.add(job);
      startTimer(job);
      review(job);
    }

    function end(step, outcome, isFinal) {
      const job = jobs.get(step.id);
      if (outcome === "cancel") return kill(job, false);
      const [worker, isLate] = [job.lastWorker, job.state !== "running"];
      if (isLate && design.lateResults === "ignored") return;
      const counting = isLate || isFinal ? design.oddResults : "as-they-say";
      if (counting !== "not-at-all") worker.noteResult(outcome === "fail" && counting === "as-they-say");
      if (design.resultsAreHeartbeats) worker.renewLease();
      if (!open.has(job)) return;
      release(job);
      if (outcome === "fail") return fail(job, worker, isFinal);
      job.state = "finished";
      if (design.servesFirst && poll === 0) while (giveOne());
      close(job, "finished");
    }

    return {
      submit,
      end,
      settle: wake,
      burst: (steps) => (design.reversesBursts ? steps.toReversed() : steps).forEach(submit),
      cancel: (step) => jobs.has(step.id) && kill(jobs.get(step.id), false),
      update: (agent) => workers.get(agent.id).update(agent),
      join(agent) {
        workers.set(agent.id, new Worker(agent, site));
        if (design.forgetsFailuresOnRejoin) for (const { failedOn } of open) failedOn.delete(agent.id);
      },
      leave(id) {
        const worker = workers.get(id);
        workers.delete(id);
        if (timeline.on_leave === "requeue") requeueAll(worker);
        else for (const job of [...worker.jobs]) kill(job, false);
      },
      heartbeat(id) {
        workers.get(id).isAwaited = false;
        workers.get(id).renewLease();
      },
      restart() {
        for (const worker of workers.values()) worker.isAwaited = design.restartAwaitsHeartbeat && !!timeline.heartbeat;
        if (!design.restartForgets) return;
        sessions.clear();
        for (const job of open) startTimer(job);
        for (const worker of workers.values()) {
          worker.forget();
          worker.renewLease();
        }
      },
    };
  });
