const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Runs work that can stop early and keep what it has. A second signal ends the process at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let firstAt = 0;
  const stop = (): void => {
    // A terminal signals the whole group, and npx passes the same signal on again.
    if (controller.signal.aborted && performance.now() - firstAt > 500) process.exit(130);
    firstAt ||= performance.now();
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, stop);
  return work(controller.signal);
}
