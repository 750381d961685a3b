import { expect, test } from "vitest";
import { encodeLine } from "./wire.js";

test("a message holds nothing that some reader takes for the end of a line", () => {
  expect(encodeLine({ query: "\n\r\u0085\u2028\u2029é" })).toBe('{"query":"\\n\\r\\u0085\\u2028\\u2029é"}');
});
