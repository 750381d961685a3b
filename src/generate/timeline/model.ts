import type { JudgingSuite } from "../../judge/hooks.js";
import { ableAgents } from "../../judge/timeline/conditions.js";
import { type Exemption, isHeld, PLACES, type Waiting } from "../../judge/timeline/places.js";
import { Tracker } from "../../judge/timeline/tracker.js";
import { arrivals } from "../../scenario/events.js";
import type { Scenario, Step, TimelineEvent } from "../../scenario/types.js";

/** How far down its queue the model looks after an event. */
const LOOKAHEAD = 6;

const isSeldomGiven = (exemption: Exemption): boolean => exemption.isSeldomGiven === true;

/**
 * A plain router that runs beside the generator, so that events can be aimed at steps which are likely to be running.
 * The router under test may choose otherwise, and nothing is judged by this.
 */
export class Model {
  readonly tracker: Tracker;
  running: string[] = [];
  waiting: string[] = [];
  /** For each step's id, the step that it was copied from. Who matches is cached by object, so all copies share one answer. */
  private readonly kinds = new Map<string, Step>();

  constructor(
    scenario: Scenario,
    private readonly suite: JudgingSuite,
  ) {
    this.tracker = new Tracker(scenario, suite);
  }

  define(step: Step, kind: Step): void {
    this.tracker.define(step);
    this.kinds.set(step.id, kind);
  }

  agentOf(step: string): string | undefined {
    const place = this.tracker.recall(PLACES, step);
    return place?.status === "running" ? place.agent : undefined;
  }

  /** Applies an event, gives out the steps that it can, and says whether there were any. */
  take(event: TimelineEvent): boolean {
    const { tracker } = this;
    const arrived = arrivals(event);
    tracker.begin(event);
    tracker.conclude();
    if (arrived.length === 0) this.sort();
    else this.waiting.push(...arrived);
    let given = 0;
    let offered = 0;
    for (const id of arrived.length > 0 ? arrived : this.waiting) {
      if (isHeld(tracker.recall(PLACES, id) as Waiting)) continue;
      if (this.offer(id)) given++;
      if (++offered === LOOKAHEAD) break;
    }
    if (given > 0 || !this.suite.waiting) this.sort();
    return given > 0;
  }

  private offer(id: string): boolean {
    const { tracker } = this;
    const able = ableAgents(this.kinds.get(id) as Step, tracker.state, this.suite);
    const idlest = able.reduce(
      (best, agent) => (tracker.load(agent.id) < tracker.load(best?.id ?? "") ? agent : best),
      able[0],
    );
    if (idlest || !this.suite.waiting) tracker.decide(id, idlest?.id ?? null);
    return idlest !== undefined;
  }

  private sort(): void {
    const lists = [this.running, this.waiting];
    this.running = [];
    this.waiting = [];
    for (const list of lists) {
      for (const id of list) {
        const place = this.tracker.recall(PLACES, id);
        if (place?.status === "running") this.running.push(id);
        else if (place?.status === "waiting" && !place.exemptions.some(isSeldomGiven)) this.waiting.push(id);
      }
    }
    const urgencyOf = (id: string): number => this.suite.urgency(this.kinds.get(id) as Step);
    if (this.waiting.length > 1) this.waiting.sort((a, b) => urgencyOf(b) - urgencyOf(a));
  }
}
