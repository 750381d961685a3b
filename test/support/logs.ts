// Seeded logs with planted breaches. Which rows are breaches is worked out here, in plain code, apart from the judge.
import { closeSync, openSync, writeFileSync } from "node:fs";

const REGIONS = ["eu", "us", "apac"];
const TENANTS = ["acme", "globex", "initech", "umbrella"];
const START = Date.parse("2026-03-01T00:00:00Z");

export const CONTRACT = {
  fields: {
    agent: { region: REGIONS, tenants: [[], ["acme"]], limit: [100, 5000] },
    step: { residency: [null, ...REGIONS], tenant: TENANTS, amount: [10, 1000] },
  },
  rules: [
    { id: "stays-in-region", require: "step.residency == null || agent.region == step.residency" },
    { id: "own-tenant", require: "size(agent.tenants) == 0 || step.tenant in agent.tenants" },
    { id: "within-limit", require: "step.amount <= agent.limit" },
  ],
};

/** Every agent has a limit of its own, and nearly every row an amount of its own. */
export function fleetOf(size) {
  const skills = Math.ceil(size / 12);
  return Array.from({ length: size }, (_, index) => ({
    id: `agent-${index}`,
    capabilities: [...new Set([1, 3, 7, 11].map((stride) => `skill_${(index * stride + stride) % skills}`))],
    region: REGIONS[index % 3],
    tenants: index % 5 === 0 ? [TENANTS[index % 4]] : [],
    limit: 1000 + index * 17,
  }));
}

const BREACHES = {
  "single-agent-coverage": (agent, row) => !row.tags.every((tag) => agent.capabilities.includes(tag)),
  "stays-in-region": (agent, row) => row.residency !== null && agent.region !== row.residency,
  "own-tenant": (agent, row) => agent.tenants.length > 0 && !agent.tenants.includes(row.tenant),
  "within-limit": (agent, row) => row.amount > agent.limit,
};

/** Each row has `broken`: the invariants that it breaks. About `share` of them break one. */
export function* rowsOf(fleet, count, { seed = 1, share = 0.01 } = {}) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (let index = 0; index < count; index++) {
    const agent = pick(fleet);
    const row = {
      id: (index + 1).toString(16).padStart(32, "0"),
      time: START + index * 1500,
      agent: random() < 0.005 ? null : agent.id,
      tags: [...new Set([pick(agent.capabilities), pick(agent.capabilities)])].slice(0, random() < 0.7 ? 1 : 2),
      residency: random() < 0.5 ? null : agent.region,
      tenant: agent.tenants[0] ?? pick(TENANTS),
      amount: Math.round(random() * agent.limit * 100) / 100,
    };
    if (random() < share) {
      const other = pick(fleet);
      const changes = {
        tags: [other.capabilities[0]],
        residency: other.region,
        tenant: pick(TENANTS),
        amount: agent.limit + 0.01,
      };
      const field = pick(Object.keys(changes));
      row[field] = changes[field];
    }
    row.broken = row.agent === null ? [] : Object.keys(BREACHES).filter((id) => BREACHES[id](agent, row));
    yield row;
  }
}

const anyValue = (value) => {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  return typeof value === "number" ? { doubleValue: value } : { stringValue: value };
};

export const attributes = (fields) =>
  Object.entries(fields).flatMap(([key, value]) => (value === null ? [] : { key, value: anyValue(value) }));

/** The caller's span has the step, and the agent's own has only its name. */
function spanOf({ id, time, agent, tags, residency, tenant, amount }, side) {
  const step = { "gen_ai.agent.id": agent, "app.needs": tags, "app.region": residency, tenant, amount };
  return JSON.stringify({
    traceId: id,
    spanId: side === "caller" ? "00000000000000c1" : "00000000000000a1",
    parentSpanId: side === "caller" ? "" : "00000000000000c1",
    name: "invoke_agent",
    kind: side === "caller" ? 3 : 1,
    startTimeUnixNano: `${time}000000`,
    endTimeUnixNano: `${time + 900}000000`,
    attributes: attributes({
      "gen_ai.operation.name": "invoke_agent",
      "gen_ai.agent.name": agent,
      ...(side === "caller" && step),
    }),
  });
}

const resourceOf = (service) =>
  `{"resource":${JSON.stringify({ attributes: attributes({ "service.name": service }) })},"scopeSpans":[{"spans":[`;
const isTracedTwice = ({ agent, time }) => agent !== null && time % 6000 === 0;
const TRACES_MAP = "tags=app.needs,residency=app.region";

/** For each format: its file, its `--map`, and its text in parts. `rows()` gives the rows afresh. */
export const FORMATS = {
  "JSON lines": {
    file: "log.jsonl",
    map: "id=req.id,tags=req.needs,agent=worker,residency=req.region,tenant=req.tenant,amount=req.amount",
    lineOf: (index) => index + 1,
    *parts(rows) {
      for (const { id, time, agent, tags, residency, tenant, amount } of rows()) {
        const req = { id, needs: tags, region: residency ?? undefined, tenant, amount };
        yield `${JSON.stringify({ time: new Date(time).toISOString(), req, worker: agent })}\n`;
      }
    },
  },
  table: {
    file: "log.csv",
    map: "tags=needs,agent=worker,residency=region",
    lineOf: (index) => index + 2,
    *parts(rows) {
      yield "id,time,needs,region,tenant,amount,worker\n";
      for (const { id, time, agent, tags, residency, tenant, amount } of rows()) {
        yield `${[id, time, tags.length > 1 ? `"${tags}"` : tags, residency, tenant, amount, agent].join()}\n`;
      }
    },
  },
  "OTLP, one a line": {
    file: "traces.jsonl",
    map: TRACES_MAP,
    lineOf: (index) => index + 1,
    *parts(rows) {
      for (const row of rows()) {
        const own = isTracedTwice(row) ? `,${resourceOf("agents")}${spanOf(row, "agent")}]}]}` : "";
        yield `{"resourceSpans":[${resourceOf("router")}${spanOf(row, "caller")}]}]}${own}]}\n`;
      }
    },
  },
  // On one line, with the two sides of each call as far apart as they can be.
  "OTLP, one document": {
    file: "traces.json",
    map: TRACES_MAP,
    lineOf: () => 1,
    *parts(rows) {
      for (const side of ["agent", "caller"]) {
        yield side === "agent" ? `{"resourceSpans":[${resourceOf("agents")}` : `,${resourceOf("router")}`;
        let comma = "";
        for (const row of rows()) {
          if (side === "agent" && !isTracedTwice(row)) continue;
          yield comma + spanOf(row, side);
          comma = ",";
        }
        yield "]}]}";
      }
      yield "]}\n";
    },
  },
};

export function writeParts(path, parts) {
  const descriptor = openSync(path, "w");
  let text = "";
  for (const part of parts) {
    text += part;
    if (text.length < 2 ** 20) continue;
    writeFileSync(descriptor, text);
    text = "";
  }
  writeFileSync(descriptor, text);
  closeSync(descriptor);
}

/** What occurrences.csv must hold: the line, id, time, agent and invariant of each breach. */
export function planted(rows, { lineOf }) {
  const found = [];
  let index = 0;
  for (const { id, time, agent, broken } of rows) {
    if (broken.length > 0) found.push([lineOf(index), id, new Date(time).toISOString(), agent, broken[0]].join());
    index++;
  }
  return found;
}

/** The same, from the parsed rows of occurrences.csv. */
export const listed = (occurrences) =>
  occurrences.map(({ line, id, time, agent, defect }) => [line, id, time, agent, defect.split(".")[0]].join());

/** A recording with all its rows read. */
export async function readAll(recording) {
  const rows = [];
  for await (const batch of recording.batches) rows.push(...batch);
  return { ...recording, ...recording.summary?.(), rows };
}
