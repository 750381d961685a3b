// Raising a full worker's concurrency has no effect until one of its jobs ends.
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
const worker = new Worker("jobs", neverEnds, { connection, concurrency: 1 });
await queue.addBulk([1, 2, 3].map((data) => ({ name: "long", data })));
while (started === 0) await sleep(10);

worker.concurrency = 3;
await sleep(7000); // longer than drainDelay
console.log(`With concurrency ${worker.concurrency}, ${started} job runs and ${await queue.getWaitingCount()} wait.`);
console.log(started === 1 ? "reproduced" : "not reproduced");
process.exit();
