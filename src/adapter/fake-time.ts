import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import promises from "node:timers/promises";
import { promisify } from "node:util";
import type { Clock } from "./clock.js";

// Neither the date nor the uptime starts at 0, since routers often take a time of 0 to mean "never".
const EPOCH = Date.UTC(2030, 0, 1);
const UPTIME_MS = 1_000_000;

/**
 * The clock that the fake timer functions read. They stay the same for every scenario, as a router may have stored one
 * when it was loaded.
 */
let clock: Clock | undefined;
const active = new Map<number, Timeout>();
let lastId = 0;

const real = { Date, clearTimeout };
const elapsed = (): number => clock?.now() ?? 0;
const dateNow = (): number => (clock ? EPOCH + clock.now() : real.Date.now());
const uptime = (): number => UPTIME_MS + elapsed();

/** What Node's timer functions return. */
class Timeout {
  readonly #id = --lastId;
  readonly #clock = clock;
  #cancel?: () => void;

  constructor(
    private readonly run: () => void,
    private readonly delay: number,
    private readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.#cancel?.();
    active.set(this.#id, this);
    this.#cancel = this.#clock?.after(this.delay, () => {
      if (this.repeats) this.refresh();
      else active.delete(this.#id);
      this.run();
    });
    return this;
  }

  close(): void {
    this.#cancel?.();
    active.delete(this.#id);
  }

  ref = (): this => this;
  unref = (): this => this;
  hasRef = (): boolean => true;
  [Symbol.toPrimitive] = (): number => this.#id;
}

const starter =
  (repeats: boolean) =>
  (run: (...args: unknown[]) => void, delay: unknown = 0, ...args: unknown[]): Timeout =>
    new Timeout(() => run(...args), Math.max(Number(delay) || 0, Number(repeats)), repeats);

function clear(timer?: Timeout | NodeJS.Timeout | number): void {
  const own = timer instanceof Timeout ? timer : active.get(Number(timer));
  if (own) own.close();
  else real.clearTimeout(timer as NodeJS.Timeout);
}

function sleep<T>(delay = 0, value?: T, { signal }: { signal?: AbortSignal } = {}): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = new Timeout(() => resolve(value), delay, false);
    const abort = (): void => {
      timer.close();
      reject(Object.assign(new Error("The operation was aborted"), { name: "AbortError", code: "ABORT_ERR" }));
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
  });
}

async function* ticks<T>(delay = 0, value?: T, options?: { signal?: AbortSignal }): AsyncGenerator<T | undefined> {
  for (;;) yield await sleep(Math.max(delay, 1), value, options);
}

function timeoutSignal(delay: number): AbortSignal {
  const controller = new AbortController();
  clock?.after(delay, () => controller.abort(new DOMException("The operation timed out", "TimeoutError")));
  return controller.signal;
}

function hrtime([seconds, nanoseconds] = [0, 0]): [number, number] {
  const since = uptime() - seconds * 1e3 - nanoseconds / 1e6;
  return [Math.floor(since / 1e3), Math.round((since % 1e3) * 1e6)];
}

const FakeDate: DateConstructor = new Proxy(Date, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [dateNow()], subclass),
  apply: () => new FakeDate().toString(),
  get: (target, key) => (key === "now" ? dateNow : Reflect.get(target, key)),
});

const TIMERS = {
  setTimeout: Object.assign(starter(false), { [promisify.custom]: sleep }),
  setInterval: starter(true),
  clearTimeout: clear,
  clearInterval: clear,
};

const STAND_INS: [owner: object, Record<string, unknown>][] = [
  [globalThis, { ...TIMERS, Date: FakeDate }],
  [timers, TIMERS],
  [promises, { setTimeout: sleep, setInterval: ticks }],
  [performance, { now: uptime }],
  [
    process,
    { hrtime: Object.assign(hrtime, { bigint: () => BigInt(uptime()) * 1_000_000n }), uptime: () => uptime() / 1e3 },
  ],
  [AbortSignal, { timeout: timeoutSignal }],
];

/** Puts this process on a clock, all but `setImmediate`. Gives the function that undoes that. */
export function fakeTime(virtual: Clock): () => void {
  const undo = STAND_INS.map(([owner, fakes]) => {
    const own = Object.fromEntries(Object.keys(fakes).map((key) => [key, Reflect.get(owner, key)]));
    Object.assign(owner, fakes);
    return () => Object.assign(owner, own);
  });
  clock = virtual;
  syncBuiltinESMExports();
  return () => {
    clock = undefined;
    active.clear();
    for (const restore of undo) restore();
    syncBuiltinESMExports();
  };
}
