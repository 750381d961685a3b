import { type Client, type Connection, withClient } from "./client.js";

/**
 * A module's first answer may be late because it is setting up, or because it hangs, and only the whole start-up
 * allowance can tell. So the work goes ahead as if it hung, while the first process is given that allowance. If it
 * answers after all, the work is thrown away, and done again with patience.
 */
export async function retryingIfSlowToStart<T>(
  connection: Connection,
  use: (client: Client) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  if (connection.signal?.aborted) abort();
  connection.signal?.addEventListener("abort", abort);

  const hasty = await withClient({ ...connection, signal: stop.signal }, async (client) => {
    let wasHung: Promise<boolean> | undefined;
    client.target.onHaste = (verdict) => {
      wasHung = verdict;
      verdict.then((hung) => hung || abort());
    };
    const result = await use(client);
    return (await wasHung) === false ? undefined : { result };
  }).finally(() => connection.signal?.removeEventListener("abort", abort));
  return hasty ? hasty.result : withClient(connection, use);
}
