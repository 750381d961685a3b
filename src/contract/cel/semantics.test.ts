import { afterEach, expect, test, vi } from "vitest";
import { parseContract } from "../../features/index.js";
import { withDefaults } from "../../scenario/defaults.js";
import { compileExpression } from "../expression.js";

const attributes = { tier: 1, limits: { 1: 5 }, name: "a" };
const contract = parseContract({ fields: { agent: { tier: [1], limits: [attributes.limits], name: ["a"] } } });
const { agents, steps } = withDefaults({ agents: [{ id: "a", attributes }], steps: [{}] });
const run = (source) => compileExpression(source, contract, "rule").evaluate(agents[0], steps[0], 0);

afterEach(() => vi.unstubAllEnvs());

test.each([
  "{1: 'gold', 2: 'silver'}.exists(tier, tier == agent.tier)",
  "{1: 'a', 2: 'b'}.map(k, k * 2) == [2, 4] && {true: 1}.all(k, k) && size({1: 'a', '1': 'b'}) == 2",
  "{1: 'a', '1': 'b'}[1] == 'a' && !(dyn('1') in {1: 'a'}) && {1: 'a'} != {'1': 'a'} && has({'a': null}.a)",
  "agent.limits[agent.tier] == 5 && agent.tier in agent.limits && agent.limits == {1: 5} && {1: 5} == agent.limits",
  "agent.limits.exists(key, int(key) == agent.tier)",
  "'ÉCOLE İ'.lowerAscii() == 'École İ' && 'straße é'.upperAscii() == 'STRAßE é'",
  "'😀a😀b'.indexOf('b') == 3 && '😀a😀b'.indexOf('😀', 1) == 2 && '😀a😀b'.lastIndexOf('😀') == 2 && size('😀') == 1",
  "'😀a😀b'.substring(1, 3) == 'a😀' && '😀a'.split('') == ['😀', 'a'] && '😀'.matches('^.$') && '\\uFFFD' < '😀'",
  "'\\u0085 a b\\n'.trim() == 'a b' && '\\uFEFFa'.trim() != 'a' && ' '.trim() == ''",
  ".5 == 0.5 && [.5, -.25e1] == [0.5, -2.5] && (true ? .5 : 1) < 1 && size('.5') == 2 // it's .5",
  "int(timestamp('1970-01-01T00:01:00.9Z')) == 60 && int(timestamp('1969-12-31T23:59:59.5Z')) == -1",
  "timestamp('2024-01-01T00:00:00.000000001Z') > timestamp('2024-01-01T00:00:00Z')",
  "string(timestamp('2024-03-01T01:00:00.250+02:00')) == '2024-02-29T23:00:00.25Z' && string(duration('-1m.5s')) == '-60.5s'",
  "duration('-1.5s') + duration('-1.5s') == duration('-3s') && duration('1.25s').getMilliseconds() == 250",
  "string(1152921504606846976) == '1152921504606846976' && 4294967296 * 1048576 == 4503599627370496",
  "1 / -0.0 < 0 && 1 / (0 * -1) > 0 && b'a' < b'\\xff' && size(bytes('é')) == 2 && type(b'') == bytes",
  "true == (false < true) && (1 in [1]) == agent.name in ['a']",
])("%s", (source) => {
  expect(run(source)).toBe(true);
  expect(run(`!(${source}\n)`)).toBe(false);
});

test.each(["UTC", "America/New_York", "Australia/Lord_Howe"])("a time reads the same on a machine in %s", (zone) => {
  vi.stubEnv("TZ", zone);
  for (const [call, value] of Object.entries({
    "timestamp('2024-07-01T00:30:00Z').getDayOfYear()": 182,
    "timestamp('2024-07-01T00:30:00Z').getDayOfYear('-01:00')": 181,
    "timestamp('2024-12-31T23:30:00Z').getDayOfYear('Europe/Paris')": 0,
    "timestamp('2024-07-01T00:30:00Z').getMinutes('+05:45')": 15,
    "timestamp('2024-07-01T00:30:00Z').getHours('02:00')": 2,
    // New York has no 02:30 on this day.
    "timestamp('2024-03-10T02:30:00Z').getHours('UTC')": 2,
    "timestamp('0050-01-02T12:00:00Z').getFullYear('Asia/Tokyo')": 50,
  })) {
    expect(run(`${call} == ${value}`), call).toBe(true);
  }
});

test.each([
  ["agent.limits.exists(key, key == agent.tier)", /keys of a map in a field are text/],
  ["{1: 'a'}[agent.name] == 'a'", /is text, where a number is needed/],
  ["agent.name in {1: 'a'}", /each key is a number/],
  ["size({1: 'a', 1.0: 'b'}) == 1", /the key 1 twice/],
  ["9007199254740993 == 9007199254740992", /too large to hold exactly/],
  ["9007199254740992 + 1 > 0", /too large to hold exactly/],
  ["int('9007199254740993') > 0", /too large to hold exactly/],
  ["int(1e30) > 0", /too large/],
  ["int('') == 0", /not a whole number/],
  ["double('0x10') == 16", /not a number/],
  ["'abc'.substring(0.5) == 'abc'", /not a position/],
  ["timestamp('2023-02-30T00:00:00Z') > timestamp(0)", /not a timestamp/],
  ["timestamp('2023-02-01T00:00:00.00') > timestamp(0)", /not a timestamp/],
  ["timestamp(0).getHours('Mars/Olympus') == 0", /not a time zone/],
  ["duration('s') == duration('0')", /not a duration/],
  ["string(b'\\xff') == ''", /not UTF-8/],
  ["size(b'é') == 2", /only ASCII/],
  ["r'\\'' == ''", /raw text/],
  ["false == false < false", /two ways/],
  ["has(dyn('text').field)", /is text, where a map/],
  ["math.abs(1) == 1", /extension `math` is not supported/],
  ["agent.?name == 'a'", /optional values are not supported/],
])("%s has no value", (source, message) => {
  expect(() => run(source)).toThrow(message);
});

test("comparisons nested 30 deep are each compiled once, and not 2 ** 30 times", () => {
  expect(run(`${"true == (".repeat(30)}true${" ? 1 : 0) < 2".repeat(30)}`)).toBe(true);
});
