export { writtenContractSchema } from "../features/contract-schema.js";
