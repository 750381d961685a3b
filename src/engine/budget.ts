export interface Limits {
  ms?: number;
  /** Requests to the target. */
  calls?: number;
  /** The fraction of the time that is left. It limits nothing where there is no deadline. */
  share?: number;
}

/** What all the parts of one budget have in common. */
interface Account {
  calls: number;
  closed: boolean;
}

/** The time and the calls that a piece of work may still spend. A run has one, and gives each stage a part of it. */
export class Budget {
  constructor(
    /** As `Date.now()`. */
    readonly deadline: number = Infinity,
    private readonly lastCall: number = Infinity,
    private readonly account: Account = { calls: 0, closed: false },
  ) {}

  /** How many calls the whole run has made. */
  get calls(): number {
    return this.account.calls;
  }

  get msLeft(): number {
    return Math.max(0, this.deadline - Date.now());
  }

  /** A budget that starts now, and ends when a limit is reached or this one ends. */
  part({ ms = Infinity, calls = Infinity, share = 1 }: Limits): Budget {
    const deadline = Date.now() + Math.min(ms, this.msLeft * share);
    return new Budget(deadline, Math.min(this.lastCall, this.calls + calls), this.account);
  }

  countCall(): void {
    this.account.calls++;
  }

  isSpent(): boolean {
    return this.account.closed || this.calls >= this.lastCall || Date.now() >= this.deadline;
  }

  /** Ends the whole run's budget, because the target is not worth another question. */
  close(): void {
    this.account.closed = true;
  }
}

/** The budget of a run that has `--time`, in milliseconds, or no limit. */
export function budgetFor(time: number | undefined): Budget {
  return new Budget().part({ ms: time });
}

/**
 * The share of the time left that one failure gets, when `waiting` of them have still to be dealt with. The worst come
 * first and get at least a quarter, since a few cases that are well shrunk help more than a hundred that are not.
 */
export function shareAmong(waiting: number): number {
  return 1 / Math.min(waiting, 4);
}
