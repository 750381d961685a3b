/** The user's mistake, not ours: the command line prints the message alone and exits 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
