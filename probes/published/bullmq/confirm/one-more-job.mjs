// A worker that is waiting for a job starts one more after pause(true), or after its concurrency is lowered.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, Worker } from "bullmq";

const cwd = mkdtempSync(`${tmpdir()}/redis-`);
const connection = { path: `${cwd}/socket` };
const redis = spawn("redis-server", ["--port", "0", "--unixsocket", connection.path, "--save", ""], { cwd });
process.on("exit", () => redis.kill("SIGKILL") && rmSync(cwd, { recursive: true }));
for await (const log of redis.stdout) if (/ready to accept/i.test(log)) break;

const queue = new Queue("jobs", { connection });
let started = 0;
const neverEnds = () => new Promise(() => started++);
const worker = new Worker("jobs", neverEnds, { connection, concurrency: 3 });
async function jobsStartedAfter(change) {
  await sleep(1000);
  const before = started;
  await change();
  await queue.add("added after the change", {});
  await sleep(1000);
  return started - before;
}
await worker.waitUntilReady();

const paused = await jobsStartedAfter(() => worker.pause(true));
console.log(`After pause(true), the worker started ${paused} job.`);
await worker.resume();
const lowered = await jobsStartedAfter(() => Object.assign(worker, { concurrency: 1 }));
console.log(`With its concurrency lowered to the 1 job that it runs, it started ${lowered} more.`);
console.log(paused === 1 && lowered === 1 ? "reproduced" : "not reproduced");
process.exit();
