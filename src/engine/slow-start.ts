import { Budget } from "./budget.js";
import { type Client, type Connection, eitherSignal, withClient } from "./client.js";

/**
 * Like `withClient`, but quicker to report a module that hangs on its first request.
 *
 * A late first answer may be a hang, or a module that is still setting up, and only the whole start-up allowance (20 s
 * by default) can tell which. So the work goes ahead as if it hung, while the first process is left running. If that
 * process answers after all, the work is thrown away and done again, this time waiting for the first answer.
 */
export async function retryingIfSlowToStart<T>(
  connection: Connection,
  use: (client: Client) => Promise<T>,
): Promise<T> {
  const answeredAfterAll = new AbortController();
  const signal = eitherSignal(answeredAfterAll.signal, connection.signal);
  const first = await withClient({ ...connection, signal }, async (client) => {
    let wasHung: Promise<boolean> | undefined;
    client.target.onLateStart = (verdict) => {
      wasHung = verdict;
      verdict.then((hung) => hung || answeredAfterAll.abort());
    };
    const result = await use(client);
    return (await wasHung) === false ? undefined : { result };
  });
  // The first attempt may have closed its budget, having given up on a target that seemed to hang.
  return first ? first.result : withClient({ ...connection, budget: new Budget(connection.budget?.deadline) }, use);
}
