// A supervisor names the next worker in a JSON answer, and hears back from it. OpenAI Responses.
import { ConfigurationError, ModelBehaviourError, parseObject, responses, roster, TurnLimitError } from "./clients.js";

export const summary = "A supervisor that routes by a field of a JSON answer, on OpenAI Responses.";
export const contract = {
  handoffs: { topology: "star", control: "return", parallel: "one", max_turns: true, disabled: true },
};
export const bugs = {
  "reserved-name-allowed": "A worker may be called FINISH, and picking it ends the run.",
  "plain-object-registry": "Workers are kept in a plain object, where `constructor` finds something that is no worker.",
  "stale-route": "When an answer cannot be parsed, the route of the round before is used again.",
  "limit-checked-late": "The limit is checked only after the worker has run, which allows one hand-off too many.",
  "retry-drops-filter": "After a bad answer the roster is rebuilt without the filter for disabled workers.",
};

const FINISH = "FINISH";
const MAX_CORRECTIONS = 2;

export const create =
  (bug) =>
  async ({ agents, start, max_turns, input }, model) => {
    const supervisor = agents.find(({ id }) => id === start);
    const staff = agents.filter(({ id }) => supervisor.handoffs.includes(id));
    if (bug !== "reserved-name-allowed" && staff.some(({ id }) => id === FINISH)) {
      throw new ConfigurationError(`${FINISH} is a reserved name.`);
    }
    const history = [{ role: "user", text: input }];
    let route;

    /** Asks the supervisor until it names a worker, or gives null when it is done. */
    async function choose() {
      for (let attempt = 0; attempt <= MAX_CORRECTIONS; attempt++) {
        const workers = staff.filter(({ routable }) => routable || (bug === "retry-drops-filter" && attempt > 0));
        const registry = Object.create(bug === "plain-object-registry" ? Object.prototype : null);
        for (const worker of workers) Object.defineProperty(registry, worker.id, { value: worker });
        const next = { type: "string", enum: [...workers.map(({ id }) => id), FINISH] };
        const { text } = await responses(model, {
          system: `${supervisor.prompt}\n\nYour workers:\n${roster(workers)}\n\nSay who acts next, or ${FINISH}.`,
          history,
          schema: { type: "object", properties: { next }, required: ["next"], additionalProperties: false },
        });
        route = parseObject(text) ?? (bug === "stale-route" ? route : undefined);
        if (route?.next === FINISH) return null;
        if (typeof route?.next === "string" && registry[route.next]) return registry[route.next];
        history.push({ role: "user", text: "That was no valid route. Answer again, in JSON." });
      }
      throw new ModelBehaviourError("The supervisor gave no valid route.");
    }

    for (let round = 0; ; round++) {
      const worker = await choose();
      if (!worker) return history.at(-1).text;
      const checkLimit = () => {
        if (round >= max_turns) throw new TurnLimitError(`More than ${max_turns} rounds.`);
      };
      if (bug !== "limit-checked-late") checkLimit();
      const { text } = await responses(model, { system: `${worker.prompt}\n\nReport your result.`, history });
      history.push({ role: "user", text: `Report from ${worker.id}: ${text}` });
      checkLimit();
    }
  };
