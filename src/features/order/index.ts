import { asking } from "../../generate/exhaustive/traits.js";
import type { Feature } from "../feature.js";
import { orderCause, orderIndependent, reorderings } from "./order-independent.js";

/** Reordering the agents or their tags, or repeating a tag, must not change who is eligible. */
export const order: Feature = (contract) => ({
  invariants: [orderIndependent],
  causes: [orderCause],
  variants: reorderings(contract),
  generate: ({ draw }) => ({
    manifest(tags) {
      if (tags.length > 0 && draw.chance(0.06)) tags.push(draw.pick(tags));
    },
  }),
  details: [asking("a tag asked for twice", (tag) => [tag, tag])],
});
