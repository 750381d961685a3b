import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { noteSecrets } from "../../secrets/mask.js";
import { isSecretName } from "../../secrets/names.js";

export type Variable = [name: string, value: string | undefined];

/** The variables that an app may load from a folder's .env files. It may print them too, so their secrets are noted. */
export function variablesInFiles(folder: string): Variable[] {
  const files = readdirSync(folder).filter((name) => /^\.env\b|\.env$/.test(name));
  const variables = files.flatMap((name) => variablesIn(join(folder, name)));
  for (const [name, value = ""] of variables) {
    if (isSecretName(name)) noteSecrets({ attributes: { [name]: value } });
    else if (value.includes("://")) noteSecrets(value);
  }
  return variables;
}

function variablesIn(file: string): Variable[] {
  try {
    // To read a named pipe, which some password managers put there, would wait for a writer.
    if (!statSync(file).isFile()) return [];
    // Node's parser takes a line of spaces for part of the next name.
    const lines = readFileSync(file, "utf8").split(/\s*[\r\n]\s*/);
    return Object.entries(parseEnv(lines.join("\n").trim()));
  } catch {
    // The app cannot read it either.
    return [];
  }
}
