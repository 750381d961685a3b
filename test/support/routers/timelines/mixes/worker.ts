/** One member as the dispatcher sees it: its jobs, its lease, its breaker and its limiter. */
export class Worker {
  jobs = new Set();
  isAwaited = false;

  /** `site` has the clock, the contract's `timeline`, the design, and `wakeIn(ms)`. */
  constructor(agent, site) {
    Object.assign(this, { agent, id: agent.id, site });
    this.forget();
    this.renewLease();
  }

  get now() {
    return this.site.world.now;
  }

  get limit() {
    return this.agent.attributes?.rpm ?? Number.POSITIVE_INFINITY;
  }

  get slots() {
    return (this.site.timeline.slots ? this.agent.slots : undefined) ?? Number.POSITIVE_INFINITY;
  }

  get freeSlots() {
    return [...this.jobs].reduce((free, { size }) => free - size, this.slots);
  }

  forget() {
    Object.assign(this, { results: [], openedAt: undefined, givenAt: [], debt: 0, debtAt: this.now });
  }

  renewLease() {
    const { timeline, design, wakeIn } = this.site;
    if (!timeline.heartbeat) return;
    const { ttl_ms, grace_ms } = timeline.heartbeat;
    const length = design.isQuickToExpire ? ttl_ms : ttl_ms + grace_ms + 1;
    this.expiresAt = this.now + length;
    this.stopLease?.();
    this.stopLease = wakeIn(length);
  }

  get isSilent() {
    return this.now >= this.expiresAt;
  }

  get isHealthy() {
    const isCooling = this.now - this.openedAt < this.site.timeline.breaker?.cooldown_ms;
    return !this.isSilent && !this.isAwaited && !isCooling;
  }

  canTake({ size }) {
    const isOnTrial = this.openedAt !== undefined && this.jobs.size > 0;
    return this.isHealthy && !isOnTrial && this.freeSlots >= size && this.isWithinRate();
  }

  noteResult(hasFailed) {
    const { breaker } = this.site.timeline;
    if (!breaker || this.now - this.openedAt < breaker.cooldown_ms) return;
    const isInARow = breaker.counts === "in-a-row";
    if (!hasFailed && (isInARow || this.openedAt !== undefined)) {
      Object.assign(this, { results: [], openedAt: undefined });
      return;
    }
    this.results = [...this.results.slice(-9), hasFailed];
    const failures = this.results.filter(Boolean).length;
    const trips = this.results.length >= breaker.failures && 2 * failures >= this.results.length;
    if (!trips && this.openedAt === undefined) return;
    Object.assign(this, { results: [], openedAt: this.now });
    this.site.wakeIn(breaker.cooldown_ms);
  }

  /** The tokens missing from its bucket, times `per_ms`, which keeps the sums whole. */
  get missing() {
    return Math.max(0, this.debt - (this.now - this.debtAt) * this.limit);
  }

  isWithinRate() {
    const { timeline, design } = this.site;
    if (this.limit === Number.POSITIVE_INFINITY) return true;
    const { per_ms, window } = timeline.rate;
    const limiter = window === "sliding" ? "log" : design.limiter;
    const start = limiter === "log" ? this.now - per_ms + 1 : this.now - (this.now % per_ms);
    if (limiter !== "bucket") return this.givenAt.filter((time) => time >= start).length < this.limit;
    return this.missing + per_ms <= this.limit * per_ms;
  }

  take(job) {
    this.jobs.add(job);
    if (this.limit === Number.POSITIVE_INFINITY) return;
    const { per_ms } = this.site.timeline.rate;
    this.givenAt.push(this.now);
    Object.assign(this, { debt: this.missing + per_ms, debtAt: this.now });
    for (const ms of [per_ms, per_ms - (this.now % per_ms), Math.ceil(per_ms / this.limit)]) this.site.wakeIn(ms);
  }

  update(agent) {
    const { limit } = this;
    this.agent = agent;
    if (this.site.design.updateResets) {
      this.forget();
      this.renewLease();
    } else if (limit !== this.limit) Object.assign(this, { debt: 0 });
  }
}
