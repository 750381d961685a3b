import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/cli.js";
import { loadAppFleet } from "./app-fleet.js";

function load(text, agent = {}) {
  const path = join(scratch(), "fleet.yaml");
  writeFileSync(path, text);
  return loadAppFleet([path], { agent, step: {} }).value;
}

test("a bare list is a fleet, with the contract's own fields", () => {
  const text = "- { id: a, handoffs: [b, b], prompt_has: x }\n- { id: b, prompt_has: z, handle: ask_b, risky: yes }";
  expect(load(text, { risky: [true, false] })).toMatchObject([
    { id: "a", handoffs: ["b"], routable: true },
    { id: "b", handoffs: [], handle: "ask_b", attributes: { risky: true } },
  ]);
});

test.each([
  ["{ id: b, prompt_has: z, handoffs: [Triag] }", /:3: agents\[1\].handoffs\[0\].*"Triag". Did you mean "triage"/],
  ["{ id: b, prompt_has: z, handoffs: [b] }", /lists itself/],
  ["{ id: b, prompt_has: z, handofs: [triage] }", /"handofs".*"handoffs"/],
  ["{ id: b, prompt_hass: z }", /"prompt_hass".*"prompt_has"/],
  ["{ id: b }", /prompt_has/],
  ['{ id: b, prompt_has: " " }', /prompt_has/],
  ["{ id: b, prompt_has: x }", /"triage" and "b" have the prompt_has "x"/],
  ["{ id: triage, prompt_has: z }", /two agents have the id "triage"/],
])("%s is refused", (entry, message) => {
  expect(() => load(`agents:\n  - { id: triage, prompt_has: x }\n  - ${entry}\n`)).toThrow(message);
});
