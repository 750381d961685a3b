import type { JudgingSuite } from "../../judge/hooks.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import { type EventType, isAbout } from "../../scenario/event-table.js";
import { submitting } from "../../scenario/events.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../../scenario/types.js";
import { MOST_IN_A_BURST } from "../../scenario/validity.js";
import type { Draw } from "../draw.js";
import type { Setting } from "../hooks.js";
import { Model } from "./model.js";
import type { Ending, Phase, Script, TimelineWriter } from "./script.js";
import type { Supply } from "./supply.js";

/** One more than the most slots that a generated agent has. It bounds `fill` and `finishAll`. */
const MOST_TO_FILL = 21;

/** Writes one timeline. `TimelineWriter` describes the methods. */
export class Writer implements TimelineWriter {
  readonly draw: Draw;
  readonly tracker: Tracker;
  readonly scenario: Scenario & { events: TimelineEvent[] };
  readonly submitted: string[] = [];
  mainAgent: Agent;
  mainStep: Step;
  private readonly model: Model;
  private readonly scripts: Script[];
  private readonly moves: [number, Phase][];
  private readonly kinds: Step[];
  /** The agents that are not members now. */
  private readonly absent: Map<string, Agent>;
  /** The user's own steps, if they gave any. */
  private readonly plan: Step[] | undefined;
  /** True while the scripts' `afterGiving` runs, so that its own events do not set it off again. */
  private isAfterGiving = false;

  constructor(
    private readonly setting: Setting,
    private readonly supply: Supply,
    drawn: Scenario,
    agents: Agent[],
    private readonly suite: JudgingSuite,
  ) {
    this.draw = setting.draw;
    this.scenario = { agents, steps: [], policy: drawn.policy, events: [] };
    this.model = new Model(this.scenario, suite);
    this.tracker = this.model.tracker;
    this.scripts = setting.additions.script;
    this.kinds = [...drawn.steps];
    this.plan = setting.given.plans && drawn.steps;
    this.absent = new Map(
      drawn.agents.filter(({ id }) => !this.tracker.members.has(id)).map((agent) => [agent.id, agent]),
    );
    this.mainAgent = drawn.agents[0] ?? supply.agent("a");
    this.mainStep = drawn.steps[0] as Step;
    // Each timeline leaves out some moves. If every one had an `update`, say, a fault that an update resets would stay hidden.
    this.moves = this.possible("moves").filter((_, at) => at === 0 || this.draw.chance(0.85));
  }

  get running(): string[] {
    return this.model.running;
  }

  get waiting(): string[] {
    return this.model.waiting;
  }

  get hasPlanLeft(): boolean {
    return this.submitted.length < (this.plan?.length ?? 0);
  }

  agentOf(step: string): string | undefined {
    return this.model.agentOf(step);
  }

  private can(type: EventType): boolean {
    return this.suite.events.has(type);
  }

  possible(list: "moves" | "phases"): [number, Phase][] {
    const possible: [number, Phase][] = [];
    for (const script of this.scripts) {
      for (const weighted of script[list] ?? []) {
        const isPossible = weighted.every((type, at) => at < 2 || this.can(type as EventType));
        if (isPossible) possible.push([weighted[0], weighted[1]]);
      }
    }
    return possible;
  }

  randomMove(): void {
    const { mainAgent, draw } = this;
    if (this.tracker.members.size > 1 && draw.chance(0.6))
      this.mainAgent = draw.pick([...this.tracker.members.values()]);
    draw.weighted(this.moves)(this);
    this.mainAgent = this.tracker.members.get(mainAgent.id) ?? mainAgent;
  }

  anyStep(): Step {
    return this.draw.chance(0.4) ? this.mainStep : this.draw.chance(0.7) ? this.draw.pick(this.kinds) : this.newStep();
  }

  newStep(): Step {
    const members = [...this.tracker.members.values()];
    const kind = this.supply.step(members.length > 0 && this.draw.chance(0.7) ? [this.draw.pick(members)] : members);
    this.kinds.push(kind);
    return kind;
  }

  stepForMainAgent(): Step {
    return this.supply.step([this.mainAgent]);
  }

  changed(agent: Agent): Agent {
    return this.supply.changed(agent);
  }

  newcomer(): Agent | undefined {
    const known = this.absent.size > 0 ? this.draw.pick([...this.absent.values()]) : undefined;
    if (this.setting.given.agents) return known;
    if (!known || this.draw.chance(0.15)) return this.supply.agent(this.freeId());
    return this.draw.chance(0.25) ? this.changed(known) : known;
  }

  submit(kind: Step = this.mainStep): string {
    const step = this.arrive(kind);
    this.add({ type: "submit", step });
    return step;
  }

  burst(kindOf: () => Step): void {
    if (!this.can("burst")) return;
    const steps: string[] = [];
    const dependsOnThese = (): boolean => steps.some((id) => this.plan?.[this.submitted.length]?.after?.includes(id));
    for (let left = this.draw.int(2, MOST_IN_A_BURST); left > 0 && !dependsOnThese(); left--)
      steps.push(this.arrive(kindOf()));
    this.add(submitting(steps));
  }

  end(type: Ending, step: string | undefined): void {
    if (step !== undefined) this.add({ type: this.can(type) ? type : "finish", step });
  }

  endOne(type: Ending): boolean {
    const own = this.running.filter((id) => this.model.agentOf(id) === this.mainAgent.id);
    this.end(type, this.draw.chance(0.6) ? own[0] : this.draw.pick(own));
    return own.length > 0;
  }

  serve(type: Ending = "finish"): void {
    this.end(type, this.submit());
  }

  fill(): void {
    for (let left = this.mainAgent.slots === undefined ? 2 : MOST_TO_FILL; left > 0; left--) {
      if (this.model.agentOf(this.submit()) === undefined) return;
    }
  }

  finishAll(): void {
    for (let left = MOST_TO_FILL; left > 0 && this.running.length > 0; left--) this.end("finish", this.running[0]);
  }

  join(agent: Agent | undefined): void {
    if (!agent || !this.can("join") || this.tracker.members.has(agent.id)) return;
    this.absent.delete(agent.id);
    this.register("join", agent);
  }

  update(agent: Agent): void {
    const member = this.tracker.members.get(agent.id);
    if (!member || !this.can("update")) return;
    this.register("update", this.setting.given.agents ? member : agent);
  }

  leave(id: string): void {
    const member = this.tracker.members.get(id);
    if (!member || !this.can("leave")) return;
    this.absent.set(id, member);
    this.add({ type: "leave", agent: id });
  }

  rejoin(): void {
    if (this.can("join")) this.leave(this.mainAgent.id);
    this.join(this.mainAgent);
  }

  addTwin(change = (twin: Agent): Agent => twin): void {
    const twin = this.setting.given.agents
      ? this.newcomer()
      : change(this.supply.twinOf(this.mainAgent, this.freeId()));
    if (twin && !this.can("join") && !this.setting.given.agents) {
      this.scenario.agents.splice(this.draw.int(0, this.scenario.agents.length), 0, twin);
      this.tracker.setMember(twin);
    } else this.join(twin);
  }

  wait(ms: number): void {
    if (ms > 0) this.add({ type: "wait", ms: Math.ceil(ms) });
  }

  waitAlive(ms: number): void {
    const { waitAlive } = this.scripts.findLast((script) => script.waitAlive) ?? {};
    if (waitAlive) waitAlive(this, ms);
    else this.wait(ms);
  }

  private register(type: "join" | "update", agent: Agent): void {
    if (agent.id === this.mainAgent.id) this.mainAgent = agent;
    this.add({ type, agent });
  }

  private freeId(): string {
    // Some sort before the usual ids and some after, as ties are often broken by id.
    const id = `${this.draw.pick(["Agent", "worker"])}_${this.draw.int(1, 9 + this.tracker.members.size + this.absent.size)}`;
    return this.tracker.members.has(id) || this.absent.has(id) ? this.freeId() : id;
  }

  /** Adds a step to the scenario, and gives its id. A user's own plan is used up first, and copies of its steps follow. */
  private arrive(kind: Step): string {
    const own = this.plan?.[this.submitted.length];
    const step = own ?? { ...kind };
    if (!own) {
      step.id = this.freeStepId();
      step.required_capabilities = kind.required_capabilities.slice();
      // What the plan's step depended on may have failed long ago, and then no copy of it would ever be given.
      if (step.after && this.plan?.some(({ after }) => after === step.after)) delete step.after;
    }
    if (!this.plan) for (const { arrival } of this.scripts) arrival?.(step, this);
    this.scenario.steps.push(step);
    this.submitted.push(step.id);
    this.model.define(step, own ?? kind);
    return step.id;
  }

  private freeStepId(): string {
    let id = `s${this.submitted.length + 1}`;
    while (this.plan?.some((step) => step.id === id)) id += "_";
    return id;
  }

  add(event: TimelineEvent): void {
    if (!this.can(event.type) || (isAbout(event, "member") && !this.tracker.members.has(event.agent))) return;
    this.scenario.events.push(event);
    const gave = this.model.take(event);
    if (!gave || this.isAfterGiving || event.type === "wait") return;
    this.isAfterGiving = true;
    for (const { afterGiving } of this.scripts) afterGiving?.(this);
    this.isAfterGiving = false;
  }
}
