import { choice, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TagKeys {
    lookalikes: "distinct" | "free";
  }
}

const lookalikesKey: Key<"tags.lookalikes"> = {
  name: "tags.lookalikes",
  schema: choice(
    ["distinct", "free"],
    "free: the router matches tags loosely, so it is sent none that resemble one another",
  ),
};

export const keys = [lookalikesKey];
