// Our compiler and the parser library's own evaluator are written apart, so they should agree wherever both follow CEL.
// The expressions keep to that ground: ASCII text, whole seconds in UTC, and no int beside a double.
// src/contract/cel/semantics.test.ts has the rest.
import { Environment } from "@marcbachmann/cel-js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileExpression, Unevaluable } from "../src/contract/expression.js";
import { parseContract } from "../src/features/index.js";
import { withDefaults } from "../src/scenario/defaults.js";

const fields = {
  agent: { region: ["eu", "Us", ""], weight: [0.5, 2, -3], tenants: [[], ["a"], ["b", "a"]], limits: [{}, { a: 2 }] },
  step: { tenant: ["a", "b", " a-B "], urgent: [true, false] },
};

/** For each type, its simplest expressions, and forms in which `<type>` stands for another expression. */
const GRAMMAR = {
  bool: [
    ["true", "false", "step.urgent", "has(agent.limits.a)"],
    [
      ..."== != < <= > >="
        .split(" ")
        .flatMap((op) => "double int text time span".split(" ").map((t) => `<${t}> ${op} <${t}>`)),
      ...["<bool> && <bool>", "<bool> || <bool>", "!<bool>", "<bool> == <bool>", "<bool> ? <bool> : <bool>"],
      ...["<bool> && <bool> || <bool>", "<text> in <list>", "<text> in agent.limits", "<int> in {1: 'a', 2: 'b'}"],
      ...["<list> == <list>", "<text>.contains(<text>)", "<text>.startsWith(<text>)", "<text>.endsWith(<text>)"],
      ...["<text>.matches('^[a-e]+')", "<list>.all(x, x < <text>)", "<list>.exists(x, x == <text>)"],
      ...[
        "<list>.exists_one(x, <bool>)",
        "agent.limits.all(k, k in <list>)",
        "cel.bind(v, <double>, v * v > <double>)",
      ],
    ],
  ],
  double: [
    ["0.0", "1.5", "2.0", "1e3", "agent.weight"],
    [
      ...["<double> + <double>", "<double> - <double> - <double>", "<double> + <double> * <double>", "<double> / 4.0"],
      ...["-<double>", "double(<int>)", "<bool> ? <double> : <double>", "agent.limits[<text>]"],
    ],
  ],
  int: [
    ["0", "1", "2", "-7", "0x10"],
    [
      ...["<int> + <int>", "<int> - <int> * <int>", "<int> % <int>", "int(<double>)", "size(<text>)", "<list>.size()"],
      ...["<text>.indexOf(<text>)", "<text>.lastIndexOf(<text>)", "<span>.getMinutes()", "<time>.getHours()"],
      ...["<time>.getFullYear()", "<time>.getMonth()", "<time>.getDayOfWeek()", "<time>.getDate()"],
    ],
  ],
  text: [
    ["''", "'a'", "'a-b-a'", '"B\\t"', "agent.region", "step.tenant"],
    [
      ...["<text> + <text>", "<text>.lowerAscii()", "<text>.upperAscii()", "<text>.trim()", "<text>.substring(<int>)"],
      ...["<text>.substring(<int>, <int>)", "<list>.join(<text>)", "<list>[<int>]", "string(<int>)", "string(<bool>)"],
      "{1: 'a', 2: 'b'}[<int>]",
    ],
  ],
  list: [
    ["['a', 'b']", "agent.tenants"],
    [
      ...["[<text>, <text>]", "<list> + <list>", "<text>.split('-')", "<text>.split('-', <int>)"],
      ...["<list>.filter(x, x != <text>)", "<list>.map(x, x + <text>)", "<list>.map(x, <bool>, <text>)"],
    ],
  ],
  time: [
    ["timestamp('2024-02-29T23:59:59Z')", "timestamp('1969-12-31T22:00:00-01:30')", "timestamp(86400)"],
    ["<time> + <span>", "<time> - <span>"],
  ],
  span: [
    ["duration('90s')", "duration('-1.5h')", "duration('48h1m')"],
    ["<span> + <span>", "<time> - <time>"],
  ],
};

const pick = (random, choices) => choices[random.nextInt(0, choices.length - 1)];

function expression(random, type, depth) {
  const [leaves, forms] = GRAMMAR[type];
  if (depth === 0) return pick(random, leaves);
  const part = (_, inner) => `(${expression(random, inner, random.nextInt(0, depth - 1))})`;
  return pick(random, forms).replace(/<(\w+)>/g, part);
}

function outcome(run, isFailure) {
  try {
    // The library has a negative zero where we have none.
    return Number(run()) + 0;
  } catch (error) {
    if (isFailure(error)) return "fails";
    throw error;
  }
}

test("an expression has the value that the parser's own evaluator gives it, or fails where that fails", () => {
  const library = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false });
  const contract = parseContract({ fields });
  const attributesOf = (listed) =>
    fc.record(Object.fromEntries(Object.entries(listed).map(([name, values]) => [name, fc.constantFrom(...values)])), {
      noNullPrototype: true,
    });
  const seen = new Set();
  const agrees = (gen, type, ofAgent, ofStep) => {
    const source = expression({ nextInt: (min, max) => gen(fc.integer, { min, max }) }, type, 4);
    const { agents, steps } = withDefaults({
      agents: [{ id: "a", attributes: ofAgent }],
      steps: [{ attributes: ofStep }],
    });
    const compiled = compileExpression(source, contract, type === "bool" ? "rule" : "number");
    const ours = outcome(
      () => compiled.evaluate(agents[0], steps[0], 0),
      (error) => error instanceof Unevaluable,
    );
    const theirs = outcome(
      () => library.evaluate(source, { agent: ofAgent, step: ofStep }),
      ({ name }) => name === "EvaluationError",
    );
    expect(ours, source).toBe(theirs);
    seen.add(ours);
  };
  const type = fc.constantFrom("bool", "bool", "int", "double");
  fc.assert(fc.property(fc.noBias(fc.gen()), type, attributesOf(fields.agent), attributesOf(fields.step), agrees), {
    seed: 1,
    numRuns: 1500,
  });
  expect([...seen]).toEqual(expect.arrayContaining([0, 1, "fails"]));
});
