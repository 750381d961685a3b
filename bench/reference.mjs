// The reference as a module, for measuring a target in a child process.
export { reference as default } from "../dist/routers/reference.js";
