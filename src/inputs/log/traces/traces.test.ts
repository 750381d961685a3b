import { expect, test } from "vitest";
import { fileOf } from "../../../../test/support/files.js";
import { attributes, readAll } from "../../../../test/support/logs.js";
import { openRecording } from "../../recording.js";
import { readTime } from "../time.js";

/** An invocation if it has an agent's `id` or `name`. */
const span = (
  spanId,
  parentSpanId,
  { id = null, name = null, kind = 1, from = 0, to = 9, trace = "t", ...own } = {},
) => ({
  traceId: trace,
  spanId,
  parentSpanId,
  kind,
  startTimeUnixNano: `177000000${from}000000000`,
  endTimeUnixNano: `177000000${to}000000000`,
  attributes: attributes({
    "gen_ai.operation.name": id || name ? "invoke_agent" : "chat",
    "gen_ai.agent.id": id,
    "gen_ai.agent.name": name,
    ...own,
  }),
});
const resource = (service) => ({ attributes: attributes({ "service.name": service }) });
const document = (spans, service = "s") => ({
  resourceSpans: [{ resource: resource(service), scopeSpans: [{ spans }] }],
});
const lines = (...documents) => documents.map((one) => JSON.stringify(one)).join("\n");
const read = async (text, options) => readAll(await openRecording(fileOf("t.json", text), options));
const CLIENT = { kind: 3 };

test.each([
  ["caller and agent", [span("2", "1", { name: "a" }), span("1", "", { id: "id-a", name: "a", ...CLIENT })], ["id-a"]],
  [
    "a name spelt two ways, spans apart",
    [span("1", "", { name: "my-a" }), span("2", "1"), span("3", "2", { name: "my_a" })],
    ["my-a"],
  ],
  [
    "an id on the agent's side alone",
    [span("1", "", { name: "a", ...CLIENT }), span("2", "1", { id: "7", name: "a" })],
    ["7"],
  ],
  [
    "a caller that names no agent, and two that answer",
    [
      span("1", "", { "gen_ai.operation.name": "invoke_agent", ...CLIENT }),
      span("3", "1", { id: "b", from: 2 }),
      span("2", "1", { id: "a", from: 1 }),
    ],
    ["a", "b"],
  ],
  ["a span exported twice", [span("1", "", { id: "a" }), span("1", "", { id: "a" })], ["a"]],
  [
    "two sides with the spans between lost",
    [span("1", "", { id: "a", ...CLIENT }), span("3", "2", { id: "a", from: 1 })],
    ["a"],
  ],
  [
    "a later call with its parent lost",
    [span("1", "", { id: "a", to: 2, ...CLIENT }), span("3", "2", { id: "a", from: 3 })],
    ["a", "a"],
  ],
  ["two calls side by side", [span("1", "0", { id: "a", ...CLIENT }), span("2", "0", { id: "a" })], ["a", "a"]],
  ["the same spans in two traces", [span("1", "", { id: "a" }), span("2", "1", { id: "a", trace: "u" })], ["a", "a"]],
  [
    "a hand-over and back",
    [span("1", "", { id: "a" }), span("2", "1", { id: "b" }), span("3", "2", { id: "a" })],
    ["a", "b", "a"],
  ],
  [
    "a hand-over to a replica",
    [span("1", "", { id: "a1", name: "a" }), span("2", "1", { id: "a2", name: "a" })],
    ["a1", "a2"],
  ],
  [
    "an agent that calls itself",
    [span("1", "", { id: "a" }), span("2", "1", { id: "a", ...CLIENT }), span("3", "2", { id: "a" })],
    ["a", "a"],
  ],
  [
    "a loop of parents, where neither is the caller",
    [span("1", "2", { id: "a" }), span("2", "1", { id: "a" })],
    ["a", "a"],
  ],
])("counts the calls in %s", async (_, spans, agents) => {
  for (const text of [lines(document(spans)), lines(...spans.map((one) => document([one])))]) {
    expect((await read(text)).rows.map(({ agent }) => agent)).toEqual(agents);
  }
});

test("a call has the caller's line and values, with the agent's and the resource's in the gaps", async () => {
  const text = lines(
    document([span("2", "1", { name: "a", from: 1, "app.needs": "y, X", amount: 2.5 })]),
    document([span("1", "", { id: "a", "app.needs": ["x", "y"], ...CLIENT })], "router"),
  );
  const fields = { agent: {}, step: { amount: [1], origin: ["x"] } };
  const { rows } = await read(text, { fields, map: { tags: "app.needs", origin: "service.name" } });
  const step = { required_capabilities: ["x", "y"], attributes: { amount: 2.5, origin: "router" } };
  expect(rows).toMatchObject([{ line: 2, id: "t", time: "1770000000000000000", agent: "a", step }]);
});

test.each([1, 1200])("a resource may follow its %i spans, and is for those alone", async (count) => {
  const scopeSpans = (length) => [{ spans: Array.from({ length }, () => span("", "", { id: "a" })) }];
  const resourceSpans = [
    { scopeSpans: scopeSpans(1) },
    { scopeSpans: scopeSpans(count), resource: resource("late") },
    { scopeSpans: scopeSpans(1) },
  ];
  const { rows } = await read(lines({ resourceSpans }), { map: { query: "service.name" } });
  expect(rows.map(({ step }) => step.query)).toEqual(["", ...Array(count).fill("late"), ""]);
});

test("reads the older shape, indented, with each span's own line", async () => {
  const spans = [span("1", "", { id: 'a"}\\', kind: "SPAN_KIND_CLIENT" }), span("2", "", { id: "b" })];
  const text = JSON.stringify(
    { batches: [{ resource: resource("s"), instrumentationLibrarySpans: [{ spans }] }] },
    null,
    1,
  );
  const starts = text.split("\n").flatMap((line, index) => (line.includes('"traceId"') ? [index] : []));
  expect((await read(`\uFEFF${text}`)).rows.map(({ line, agent }) => [line, agent])).toEqual([
    [starts[0], 'a"}\\'],
    [starts[1], "b"],
  ]);
});

test("wherever a line is cut, the lines after it are read, and a last line with no ending is known as cut", async () => {
  const [first, second] = ["a", "b"].map((id) => lines(document([span(id, "", { id })])));
  for (let length = 1; length < first.length - 8; length += 13) {
    const inside = await read(`${first.slice(0, length)}\n${second}\n`);
    expect([inside.rows.map(({ agent }) => agent), inside.unreadable]).toEqual([
      ["b"],
      { count: 1, first: [expect.objectContaining({ line: 1 })] },
    ]);
    const atEnd = await read(`${second}\n${first.slice(0, length)}${length % 2 ? "\n" : ""}`);
    expect(atEnd.unreadable).toMatchObject({ count: 1, first: [{ line: 2 }] });
    expect(atEnd.unreadable.last_cut_off).toBe(length % 2 ? undefined : true);
  }
});

test("half of the only document is not a last line", async () => {
  const { rows, unreadable } = await read(lines(document([span("1", "", { id: "a" }), span("2", "")])).slice(0, -40));
  expect([rows.length, unreadable.count, unreadable.last_cut_off]).toEqual([1, 1, undefined]);
});

test("says what is missing from traces", async () => {
  await expect(read(lines(document([span("1", "")])))).rejects.toThrow('"invoke_agent"');
  const text = lines(document([span("1", "", { id: "a", "app.needs": [] })]));
  await expect(read(text, { map: { tags: "needs" } })).rejects.toThrow(/The log's attributes: .*"app.needs"/);
});

const agentsIn = async (text, options) => (await read(text, options)).rows.map(({ agent }) => agent);

test("spans that share an id and name different agents are different calls, known by name if the fleet goes by names", async () => {
  const text = lines(document([span("1", "", { id: "agent", name: "a" }), span("2", "1", { id: "agent", name: "b" })]));
  const agents = () => ["a", "b"].map((id) => ({ id, capabilities: [] }));
  expect(await agentsIn(text, { agents })).toEqual(["a", "b"]);
});

test.each([
  ["hex", "AB01", "ab01", ["a"]],
  ["base64", "Zm9v", "zm9v", ["a", "a"]],
])("an id in %s, in another letter case: %s and %s", async (_, one, other, agents) => {
  const spans = [span(one, "", { id: "a", trace: one, ...CLIENT }), span("2", other, { id: "a", trace: other })];
  expect(await agentsIn(lines(document(spans)))).toEqual(agents);
});

test("the two sides of a call may be in two files", async () => {
  const files = [span("2", "1", { id: "a" }), span("1", "", { id: "a", tags: "x", ...CLIENT })].map((one, at) =>
    fileOf(`${at}.json`, lines(document([one]))),
  );
  const { rows } = await readAll(await openRecording(files));
  expect(rows).toMatchObject([{ file: { path: files[1] }, agent: "a", step: { required_capabilities: ["x"] } }]);
});

test("a value's unknown keys are ignored, and a field that may have been dropped is not taken for null", async () => {
  const [whole, dropped] = [span("1", "", { id: "a" }), { ...span("2", "", { id: "a" }), droppedAttributesCount: 1 }];
  whole.attributes.push({ key: "region", value: { future: null, stringValue: "eu" } });
  const fields = { agent: {}, step: { region: [null, "eu"] } };
  const { rows } = await read(lines(document([whole, dropped, span("3", "", { id: "a" })])), { fields });
  expect(rows.map(({ step }) => step.attributes.region)).toEqual(["eu", undefined, null]);
});

const CALL = { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "a" };
const jaegerSpan = (spanID, processID, tags, parent) => ({
  traceID: "f1",
  spanID,
  operationName: "invoke_agent a",
  references: parent ? [{ refType: "CHILD_OF", traceID: "f1", spanID: parent }] : [],
  startTime: 1770000000000000,
  duration: 9,
  tags: Object.entries({ ...CALL, ...tags }).map(([key, value]) => ({ key, type: "string", value })),
  processID,
});
const JAEGER = {
  traceID: "f1",
  spans: [jaegerSpan("2", "p2", {}, "1"), jaegerSpan("1", "p1", { "span.kind": "client", needs: '["x","y"]' })],
  processes: { p1: { serviceName: "router", tags: [] }, p2: { serviceName: "agents", tags: [] } },
};
const printed = (span_id, parent_id, kind, own) => ({
  name: "invoke_agent a",
  context: { trace_id: "0xf1", span_id },
  kind,
  parent_id,
  start_time: "2026-02-02T02:40:00.000000Z",
  attributes: { ...CALL, ...own },
  resource: { attributes: { "service.name": "router" } },
});
const PRINTED = [
  printed("0x2", "0x1", "SpanKind.SERVER"),
  printed("0x1", null, "SpanKind.CLIENT", { needs: ["x", "y"] }),
];

test.each([
  ["Jaeger's export", JSON.stringify({ data: [JAEGER], total: 0 }, null, 2)],
  ["one trace of Jaeger's", JSON.stringify(JAEGER)],
  ["a list of spans", JSON.stringify(PRINTED)],
  ["a list of spans under a key", JSON.stringify({ spans: PRINTED }, null, 2)],
  ["a span on each line", lines(...PRINTED)],
  ["spans as an SDK prints them", PRINTED.map((one) => JSON.stringify(one, null, 4)).join("\n")],
])("reads %s like any trace", async (_, text) => {
  const { rows } = await read(text, { map: { tags: "needs", query: "service.name" } });
  expect(rows).toMatchObject([{ agent: "a", step: { required_capabilities: ["x", "y"], query: "router" } }]);
  expect(readTime(rows[0].time)).toBe(1770000000000);
});

test("ids that are written as long numbers are not rounded", async () => {
  const one = (trace) =>
    `{"context":{"trace_id":${trace},"span_id":1},"start_time":1,"attributes":${JSON.stringify(CALL)}}`;
  const ids = ["100000000000000000000001", "100000000000000000000002"];
  expect((await read(`{"spans":[${ids.map(one)}]}`)).rows.map(({ id }) => id)).toEqual(ids);
});

test("a log whose rows carry a span's id is not taken for traces", async () => {
  const row = { span_id: "1", start_time: 1, attributes: { worker: "a" }, agent: "b" };
  expect(await agentsIn(lines(row))).toEqual(["b"]);
  expect(await agentsIn(lines(row), { map: { agent: "attributes.worker" } })).toEqual(["a"]);
});
