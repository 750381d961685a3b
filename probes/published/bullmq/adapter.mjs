// A real Queue and real Workers on a real Redis. An agent is a worker, its slots are its `concurrency`, and one that is
// not routable is paused.
import { setImmediate } from "node:timers/promises";
import { Queue, UnrecoverableError, Worker } from "bullmq";
import Redis from "ioredis";
import { timelineAdapter } from "routecheck";
import { startRedis } from "./redis.mjs";

const ignore = () => {};

export default timelineAdapter(async ({ decide, scenario }) => {
  const redis = await startRedis();
  // Time stands still between events, so a lost connection must be tried again at once.
  const connection = { path: redis.path, retryStrategy: () => 0, maxRetriesPerRequest: null };
  const queue = new Queue("steps", { connection, defaultJobOptions: { attempts: 3 } }).on("error", ignore);
  const watcher = new Redis(connection).on("error", ignore);
  const workers = new Map();
  const running = new Map();
  const jobId = (step) => `job-${scenario.steps.findIndex(({ id }) => id === step.id)}`;

  /** Resolves once Redis has heard only the watcher for several round trips. */
  async function settle() {
    for (let quiet = 0, last = 0; quiet < 4; await setImmediate()) {
      const count = Number(/total_commands_processed:(\d+)/.exec(await watcher.info("stats"))[1]);
      quiet = count === last + 1 ? quiet + 1 : 0;
      last = count;
    }
  }

  async function update({ id, slots, routable }) {
    const worker = workers.get(id);
    worker.concurrency = slots ?? 1000;
    await (routable ? worker.resume() : worker.pause(true));
  }

  return {
    async join(agent) {
      const process = ({ data: step }) =>
        new Promise((resolve, reject) => {
          running.set(step.id, { resolve, reject });
          decide(step.id, agent.id);
        });
      // Redis times a blocked worker's wait on the real clock. A day keeps that out of the scenario.
      const worker = new Worker("steps", process, { connection, autorun: false, drainDelay: 86_400 });
      workers.set(agent.id, worker.on("error", ignore));
      await worker.waitUntilReady();
      await update(agent);
      await settle();
    },
    update,
    // Its jobs stay active. They would be found stalled once their locks expire, which no scenario waits for.
    async leave(id) {
      await workers.get(id).close(true);
      workers.delete(id);
    },
    submit: (step) => queue.add("step", step, { jobId: jobId(step), priority: step.attributes?.priority }).then(ignore),
    finish: (step) => running.get(step.id).resolve(),
    fail: (step, _, { final } = {}) => running.get(step.id).reject(final ? new UnrecoverableError() : new Error()),
    cancel: (step, agent) =>
      agent ? running.get(step.id).reject(new UnrecoverableError()) : queue.remove(jobId(step)),
    async restart() {
      const connected = async () => (await watcher.client("LIST")).trim().split("\n").length;
      const before = await connected();
      await redis.restart();
      while ((await connected()) < before);
    },
    settle,
    close() {
      watcher.disconnect();
      for (const worker of workers.values()) worker.close(true).catch(ignore);
      queue.disconnect().catch(ignore);
      redis.stop();
    },
  };
});
