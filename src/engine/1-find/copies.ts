import os from "node:os";
import { performance } from "node:perf_hooks";
import { type Ask, type Client, unlessStopped } from "../client.js";
import type { Examination } from "../examine.js";

/** Starts another copy of the target. It runs until `use` ends or `signal` aborts. */
export type OpenCopy = (signal: AbortSignal, use: (client: Client) => Promise<void>) => Promise<void>;

/** Two copies failed differently on one scenario. The search must start again on one copy, or its result would be luck. */
export class CopiesDisagree extends Error {}

interface Copy {
  client: Client;
  inFlight: number;
}

/** A new copy must repeat the results of this many recent scenarios before it gets any work. */
const RECENT = 16;
const LOOK_EVERY_MS = 300;
/** If routecheck is busy for less than this share of the time, it is waiting for the target. */
const MOSTLY_WAITING = 0.4;
/** More copies are not worth starting for less work than this. */
const WORTH_A_COPY_MS = 2000;

/**
 * Shares scenarios among copies of a target that is slower than routecheck, up to one copy a core. The result must be
 * the one that a single copy would give, so a target that keeps state, picks at random, or holds a port or a lock stays
 * alone.
 */
export class Copies {
  private readonly working: [Copy, ...Copy[]];
  private readonly dismissal = new AbortController();
  private readonly running: Promise<void>[] = [];
  private readonly recent: [index: number, Examination][] = [];
  private readonly firstFailures = new Map<string, [index: number, Examination]>();
  private mayGrow = true;
  private done = 0;
  private lastLook = { done: 0, load: performance.eventLoopUtilization(), at: performance.now() };
  /** Set when an outage has sent the other copies away. It resolves once they have gone. */
  private alone?: Promise<void>;

  constructor(
    first: Client,
    private readonly open: OpenCopy,
    private readonly examineAt: (index: number, ask: Ask) => Promise<Examination>,
    private readonly total: number,
  ) {
    this.working = [{ client: first, inFlight: 0 }];
  }

  get count(): number {
    return this.alone ? 1 : this.working.length;
  }

  /** All the requests for one scenario go to one copy, so that a bug such as a stale cache still shows. */
  async examine(index: number): Promise<Examination> {
    if (this.alone) return this.examineAlone(index);
    const copy = this.working.reduce((least, other) => (other.inFlight < least.inFlight ? other : least));
    copy.inFlight++;
    const examination = await unlessStopped(this.examineAt(index, copy.client.ask));
    copy.inFlight--;
    if (this.alone || !examination) return this.examineAlone(index);

    const hadOutage = examination.counterexamples.some(({ decisions }) => !decisions);
    const newIds = examination.counterexamples.map(({ id }) => id).filter((id) => !this.firstFailures.has(id));
    if (hadOutage) this.mayGrow = false;
    if (hadOutage && this.running.length > 0) {
      // The copies may have got in each other's way, as over a lock.
      this.alone = this.close().then(() => this.working[0].client.target.restart());
      await mustRepeat(examination, this.examineAlone(index));
    } else if (newIds.length > 0) {
      const other = this.working.find((one) => one !== copy);
      if (other) await mustRepeat(examination, this.examineAt(index, other.client.ask));
    }
    for (const id of newIds) this.firstFailures.set(id, [index, examination]);
    this.recent[this.done++ % RECENT] = [index, examination];
    if (this.mayGrow && this.needsMore()) this.grow();
    return examination;
  }

  /** Ends every copy but the first. */
  async close(): Promise<void> {
    this.mayGrow = false;
    this.dismissal.abort();
    await Promise.all(this.running);
  }

  private async examineAlone(index: number): Promise<Examination> {
    await this.alone;
    return this.examineAt(index, this.working[0].client.ask);
  }

  private needsMore(): boolean {
    const { done, load, at } = this.lastLook;
    const elapsed = performance.now() - at;
    if (elapsed < LOOK_EVERY_MS || this.done < RECENT) return false;
    this.lastLook = { done: this.done, load: performance.eventLoopUtilization(), at: performance.now() };
    const msOfWork = ((this.total - this.done) * elapsed) / (this.done - done);
    // The first look includes the target's start-up, and a copy that is still on trial has not helped yet.
    if (done === 0 || this.running.length >= this.working.length) return false;
    return (
      performance.eventLoopUtilization(load).utilization < MOSTLY_WAITING &&
      Math.min(msOfWork, this.working[0].client.budget.msLeft) > WORTH_A_COPY_MS
    );
  }

  /** Doubles the copies. One that cannot start, or that fails its trial, ends all growth. */
  private grow(): void {
    const { signal } = this.dismissal;
    const trial = [...this.firstFailures.values(), ...this.recent];
    const serve = async (client: Client): Promise<void> => {
      await Promise.all(trial.map(([index, known]) => mustRepeat(known, this.examineAt(index, client.ask))));
      if (signal.aborted) return;
      this.working.push({ client, inFlight: 0 });
      await new Promise((dismissed) => signal.addEventListener("abort", dismissed));
    };
    const giveUp = (): void => {
      this.mayGrow = false;
    };
    const wanted = Math.min(2 * this.working.length, os.availableParallelism());
    while (this.running.length + 1 < wanted) this.running.push(this.open(signal, serve).catch(giveUp));
  }
}

async function mustRepeat(known: Examination, again: Promise<Examination>): Promise<void> {
  const resultOf = ({ judgement, counterexamples }: Examination): string =>
    JSON.stringify([judgement.decisions, counterexamples.map(({ id }) => id)]);
  if (resultOf((await unlessStopped(again)) ?? known) !== resultOf(known)) throw new CopiesDisagree();
}
