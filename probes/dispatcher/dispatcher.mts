// A job dispatcher for a fleet of workers, as a platform team might write one. It knows nothing of routecheck.
import { EventEmitter } from "node:events";

export interface WorkerSpec {
  id: string;
  skills: string[];
  region: string;
  /** A dedicated worker runs only this tenant's jobs. */
  tenant?: string;
  /** Tier 2 is on standby, for when no worker of tier 1 is alive. */
  tier: number;
  concurrency: number;
  jobsPerMinute?: number;
  cordoned: boolean;
}

export interface JobSpec {
  id: string;
  skills: string[];
  tenant: string;
  /** The region that the job's data must stay in. */
  residency?: string;
  priority: number;
}

interface Worker {
  spec: WorkerSpec;
  lastSeen: number;
  jobs: Set<Job>;
  /** When its jobs of the last minute started. */
  starts: number[];
}

interface Job {
  spec: JobSpec;
  sequence: number;
  queuedAt: number;
  failedOn: string[];
  worker?: Worker;
}

const HEARTBEAT_TTL_MS = 30_000;
const QUEUE_TIMEOUT_MS = 90_000;
const MAX_ATTEMPTS = 3;
const SWEEP_MS = 1000;
const MINUTE_MS = 60_000;

export class Dispatcher extends EventEmitter<{
  assigned: [job: string, worker: string];
  abandoned: [job: string, reason: "timed out" | "failed"];
}> {
  private readonly workers = new Map<string, Worker>();
  private readonly jobs = new Map<string, Job>();
  private readonly queue = new Set<Job>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS);
  private submitted = 0;

  register(spec: WorkerSpec): void {
    const known = this.workers.get(spec.id);
    if (known) known.spec = spec;
    else this.workers.set(spec.id, { spec, lastSeen: 0, jobs: new Set(), starts: [] });
    this.heartbeat(spec.id);
  }

  deregister(id: string): void {
    const worker = this.workers.get(id);
    this.workers.delete(id);
    if (worker) this.reclaim(worker);
    this.dispatch();
  }

  heartbeat(id: string): void {
    const worker = this.workers.get(id);
    if (worker) worker.lastSeen = Date.now();
    this.dispatch();
  }

  submit(spec: JobSpec): void {
    const job = { spec, sequence: this.submitted++, queuedAt: 0, failedOn: [] };
    this.jobs.set(spec.id, job);
    this.enqueue(job);
    this.dispatch();
  }

  /** A report from a worker that no longer holds the job is stale, and is dropped. */
  report(id: string, workerId: string, error?: { retryable: boolean }): void {
    const job = this.jobs.get(id);
    if (!job || job.worker?.spec.id !== workerId) return;
    if (error) job.failedOn.push(workerId);
    if (!error) this.forget(job);
    else if (error.retryable && job.failedOn.length < MAX_ATTEMPTS) this.enqueue(job);
    else this.abandon(job, "failed");
    this.dispatch();
  }

  cancel(id: string): void {
    const job = this.jobs.get(id);
    if (job) this.forget(job);
    this.dispatch();
  }

  stop(): void {
    clearInterval(this.sweeper);
  }

  private sweep(): void {
    for (const worker of this.workers.values()) if (!isAlive(worker)) this.reclaim(worker);
    for (const job of this.queue) if (Date.now() - job.queuedAt >= QUEUE_TIMEOUT_MS) this.abandon(job, "timed out");
    this.dispatch();
  }

  private dispatch(): void {
    for (const job of [...this.queue].sort((a, b) => b.spec.priority - a.spec.priority || a.sequence - b.sequence)) {
      const worker = this.pick(job);
      if (!worker) continue;
      this.queue.delete(job);
      job.worker = worker;
      worker.jobs.add(job);
      worker.starts.push(Date.now());
      this.emit("assigned", job.spec.id, worker.spec.id);
    }
  }

  /** The least busy worker of the best tier that is alive, and for a retry, one that has not failed the job if there is one. */
  private pick(job: Job): Worker | undefined {
    const alive = [...this.workers.values()].filter((worker) => mayRun(worker.spec, job.spec) && isAlive(worker));
    const tier = Math.min(...alive.map(({ spec }) => spec.tier));
    const free = alive.filter((worker) => worker.spec.tier === tier && hasRoom(worker));
    const untried = free.filter(({ spec }) => !job.failedOn.includes(spec.id));
    return (untried.length > 0 ? untried : free).sort((a, b) => a.jobs.size - b.jobs.size)[0];
  }

  private enqueue(job: Job): void {
    detach(job);
    job.queuedAt = Date.now();
    this.queue.add(job);
  }

  private reclaim(worker: Worker): void {
    for (const job of worker.jobs) this.enqueue(job);
  }

  private abandon(job: Job, reason: "timed out" | "failed"): void {
    this.forget(job);
    this.emit("abandoned", job.spec.id, reason);
  }

  private forget(job: Job): void {
    detach(job);
    this.queue.delete(job);
    this.jobs.delete(job.spec.id);
  }
}

function detach(job: Job): void {
  job.worker?.jobs.delete(job);
  job.worker = undefined;
}

function mayRun(worker: WorkerSpec, job: JobSpec): boolean {
  return (
    !worker.cordoned &&
    job.skills.every((skill) => worker.skills.includes(skill)) &&
    (worker.tenant ?? job.tenant) === job.tenant &&
    (job.residency ?? worker.region) === worker.region
  );
}

function isAlive({ lastSeen }: Worker): boolean {
  return Date.now() - lastSeen <= HEARTBEAT_TTL_MS;
}

function hasRoom(worker: Worker): boolean {
  const { concurrency, jobsPerMinute = Number.POSITIVE_INFINITY } = worker.spec;
  worker.starts = worker.starts.filter((time) => Date.now() - time < MINUTE_MS);
  return worker.jobs.size < concurrency && worker.starts.length < jobsPerMinute;
}
