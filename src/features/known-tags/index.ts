import { trait } from "../../generate/exhaustive/traits.js";
import { onSomeStep } from "../../judge/must-see.js";
import type { Feature } from "../feature.js";

/** `tags.known`: tags that a router may treat specially, such as the tag of its default agent. Chance would never draw them. */
export const knownTags: Feature = ({ tags: { known } }) => {
  if (!known) return {};
  return {
    generate({ draw }) {
      if (!draw.chance(0.5)) return undefined;
      const inPlay = draw.sample(known, draw.int(1, 3));
      return {
        manifest: (tags) => tags.push(...draw.some(inPlay, 0.35).filter((tag) => !tags.includes(tag))),
        asks: ({ beside }) => [[20, () => beside(draw.pick(inPlay))]],
      };
    },
    details: known.flatMap((tag) => [
      trait("a known tag declared", ["agent"], ({ agent }) => agent.capabilities.push(tag)),
      trait("a known tag asked for", ["step"], ({ step }) => step.required_capabilities.push(tag)),
    ]),
    mustSee: [
      {
        id: "tags.known",
        cause: "no judged step, and no agent beside one, had a tag from `tags.known`",
        mend: "Run more scenarios. If you give both a fleet and a plan, one of them needs such a tag.",
        seenIn: onSomeStep(({ expected: { fleet, wanted } }) =>
          known.map(fleet.key).some((tag) => fleet.vocabulary.has(tag) || wanted.includes(tag)),
        ),
      },
    ],
  };
};
