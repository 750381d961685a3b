/** The matters in which real dispatchers differ, and which no contract settles. */
const CHOICES = {
  /** Where a step goes in the queue when it comes back, or its dependencies finish. */
  comesBack: ["first", "last", "as-it-came"],
  backoffMs: [0, 0, 700, 20_000],
  requeueUsesAttempt: [false, true],
  /** What becomes of a step that will never be given. */
  givesUp: ["aloud", "silently"],
  /** Whether a retry may go to an agent that has failed it. */
  goesBack: ["freely", "last", "never"],
  forgetsFailuresOnRejoin: [false, true],
  timeoutFrom: ["arrival", "last-wait"],
  /** An eager timeout has its own timer. A lazy one is noticed after the next pass over the queue. */
  expiry: ["eager", "lazy"],
  lateResults: ["taken", "ignored"],
  doomed: ["refused", "stranded"],
  /** What becomes of a step that no member could ever take. */
  hopeless: ["refused", "waits"],
  /** How a breaker counts a final failure or a late result. */
  oddResults: ["as-they-say", "as-success", "not-at-all"],
  isQuickToExpire: [false, true],
  resultsAreHeartbeats: [false, true],
  updateResets: [false, true],
  bigSteps: ["hold-the-queue", "are-passed"],
  limiter: ["log", "fixed-window", "bucket"],
  sessionsCrossTiers: [false, true],
  restartForgets: [false, true],
  restartAwaitsHeartbeat: [false, true],
  reversesBursts: [false, true],
  /** Whether a freed slot is offered to the queue before the step that freed it comes back. */
  servesFirst: [false, true],
};

export const drawDesign = (draw) =>
  Object.fromEntries(Object.entries(CHOICES).map(([matter, ways]) => [matter, draw.pick(ways)]));
