import * as z from "zod";
import { nameSchema } from "../contract/key.js";
import type { WrittenContract } from "../contract/types.js";
import { contractMapSchema } from "./index.js";

export { contractMapSchema };

export const writtenContractSchema = z
  .union([nameSchema, contractMapSchema])
  .describe("A preset, features, or both (basic,spelling), or a whole contract") satisfies z.ZodType<WrittenContract>;
