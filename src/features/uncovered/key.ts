import { choice, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface Keys {
    uncovered: "refuse" | "free";
    untagged: "serve" | "free";
  }
}

const uncovered: Key<"uncovered"> = {
  name: "uncovered",
  schema: choice(["refuse", "free"], "free: with no eligible agent, any routable one that passes the rules will do"),
};

const untagged: Key<"untagged"> = {
  name: "untagged",
  schema: choice(["serve", "free"], "free: a step with no tags may also be refused, and `prefer` is not judged"),
};

export const keys = [uncovered, untagged];
