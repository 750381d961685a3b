export { contractMapSchema, writtenContractSchema } from "../contract/schema.js";
