// zod is imported as a namespace, so that the HTML page bundles only the parts of it that are used.
import * as z from "zod";
import { MALFORMED, type Move, NEAR_MISSES } from "./moves.js";
import { APIS, REQUEST_FLAWS, type Transcript } from "./transcript.js";

const text = z.string();
const texts = z.array(text);

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(["pick", "forbidden"]), agent: text }),
  z.strictObject({ type: z.literal(["loop", "answer"]) }),
  z.strictObject({ type: z.literal("unknown"), name: text }),
  z.strictObject({ type: z.literal("near-miss"), agent: text, how: z.enum(NEAR_MISSES) }),
  z.strictObject({ type: z.literal("several"), agents: texts.min(2) }),
  z.strictObject({ type: z.literal("malformed"), how: z.enum(MALFORMED), agent: text.optional() }),
]);

const call = z.object({
  api: z.enum(APIS),
  speaker: text.nullable(),
  side: z.literal(true).optional(),
  promptless: z.literal(true).optional(),
  offers: z.array(z.object({ agent: text, handle: text })),
  other_tools: texts.optional(),
  untried: texts.optional(),
  move: z.number().int().min(0).optional(),
  said: z.object({
    kind: z.enum(["picks", "malformed", "final", "cut-off"]),
    picks: z.array(z.object({ handle: text, names: texts })),
    text,
  }),
  flaws: z.array(z.object({ kind: z.enum(REQUEST_FLAWS), message: text })).optional(),
});

export const transcriptSchema: z.ZodType<Transcript> = z.object({
  calls: z.array(call),
  outcome: z.discriminatedUnion("outcome", [
    z.object({ outcome: z.literal("done") }),
    z.object({ outcome: z.literal("threw"), kind: text, message: text }),
    z.object({ outcome: z.literal("hung"), message: text }),
  ]),
});
