import { choice, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TagKeys {
    /** `normalised` and the feature `spelling` mean the same, and always come together. */
    spelling: "exact" | "case" | "normalised";
  }
}

const spellingKey: Key<"tags.spelling"> = {
  name: "tags.spelling",
  schema: choice(["exact", "case", "normalised"], "case ignores letter case, and normalised separators too"),
  settle(contract) {
    const { written, tags } = contract;
    const isWritten = typeof written === "object" && written.tags?.spelling !== undefined;
    if (contract.spelling && !isWritten) tags.spelling = "normalised";
    if (tags.spelling === "normalised") contract.spelling = true;
  },
  conflicts: (value, { spelling }) => [
    spelling &&
      value !== "normalised" && {
        cause: `\`extends\` has the feature \`spelling\`, which means \`normalised\`, not \`${value}\`. Take one of them out`,
      },
  ],
};

export const keys = [spellingKey];
