import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../../src/scenario/usage-error.js";
import { scratch } from "./cli.js";

/** A scratch folder that holds these files. Anything but text or bytes is written as JSON. */
export function folderOf(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

/** The message with which a reader refuses its input, without the scratch folder's path. */
export function refusal(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof UsageError) return error.message.replace(/\S*routecheck-\w{6}\//g, "");
    throw error;
  }
  throw new Error("The input was accepted.");
}
