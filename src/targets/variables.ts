import { UsageError } from "../scenario/usage-error.js";
import { OUR_PREFIX } from "../secrets/known.js";
import { masked } from "../secrets/mask.js";

const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

/** An address with the environment's value in place of each `${NAME}`. */
export function filledAddress(address: string): string {
  return address.replace(VARIABLE, (_, name) => variable(name));
}

/**
 * A command as the shell will see it, as far as the variables that stand for masked secrets go. The shell would take
 * one that is not set for an empty text, and the router would then be blamed for a missing key.
 */
export function filledCommand(command: string): string {
  return command.replace(VARIABLE, (written, name) => (name.startsWith(OUR_PREFIX) ? variable(name) : written));
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(
    `The target needs the environment variable ${name}, which is not set. Set it to the secret that it stands for.`,
  );
}

/** A command with a variable in place of each secret. A shell fills in none between single quotes, so those close around it. */
export function maskedCommand(command: string): string {
  const outsideQuotes = (written: string): string => (command.includes(written) ? written : `'"${written}"'`);
  return masked(command).replace(/\\.|"(?:\\.|[^"\\])*"|'[^']*'/gs, (part) =>
    part.startsWith("'") ? part.replace(VARIABLE, outsideQuotes).replace(/^''(?=")|(?<=")''$/g, "") : part,
  );
}

/**
 * Whether a stored name is this target's, whatever its secrets were or are. Version 0.1 stored a command as typed, and
 * an address without its login and without the parameters that this pattern finds.
 */
export function namesSameTarget(stored: string, name: string): boolean {
  const bare = (text: string): string => maskedCommand(text).replace(VARIABLE, "");
  const [base = "", query = ""] = name.replace(/^(\w+:\/\/)[^/?#]*@/, "$1").split("?");
  const kept = query
    .split("&")
    .filter((pair) => pair && !/^[^=]*(key|token|secret|pass|auth|sig|credential)/i.test(pair));
  return [name, kept.length > 0 ? `${base}?${kept.join("&")}` : base].some((form) => bare(form) === bare(stored));
}
