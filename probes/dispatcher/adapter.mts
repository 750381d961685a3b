// npx routecheck check --target probes/dispatcher/adapter.mts --contract probes/dispatcher/contract.yaml
import { type Agent, type Step, timelineAdapter } from "routecheck";
import { Dispatcher, type JobSpec, type WorkerSpec } from "./dispatcher.mts";

/** The contract's fields have the dispatcher's own names. It takes undefined, not null, for one that is absent. */
function fieldsOf({ attributes = {} }: Agent | Step): object {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== null));
}

export default timelineAdapter(({ decide }) => {
  const dispatcher = new Dispatcher();
  dispatcher.on("assigned", decide);
  dispatcher.on("abandoned", (job) => decide(job, null));

  function register(agent: Agent): void {
    const { id, capabilities: skills, slots: concurrency, routable } = agent;
    dispatcher.register({ id, skills, concurrency, cordoned: !routable, ...fieldsOf(agent) } as WorkerSpec);
  }

  return {
    join: register,
    update: register,
    leave: (id) => dispatcher.deregister(id),
    heartbeat: (id) => dispatcher.heartbeat(id),
    submit: (step) =>
      dispatcher.submit({ id: step.id, skills: step.required_capabilities, ...fieldsOf(step) } as JobSpec),
    finish: ({ id }, worker) => dispatcher.report(id, worker),
    fail: ({ id }, worker, { final }) => dispatcher.report(id, worker, { retryable: !final }),
    cancel: ({ id }) => dispatcher.cancel(id),
    close: () => dispatcher.stop(),
  };
});
