// Secrets are masked on their way out: in what is printed, written or thrown. A target is always sent the real ones.
// A secret is shown as `${VARIABLE}`, so a command that holds one runs again once that variable is set.

import { secretsComplainedOf, secretsIn } from "./find.js";
import { KnownSecrets } from "./known.js";
import { isReference, isSecretName } from "./names.js";
import { mapTexts } from "./texts.js";

let known: KnownSecrets | undefined;

/** It starts with the environment's secrets, so that each is shown under the name that its owner already sets. */
function secrets(): KnownSecrets {
  if (known) return known;
  known = new KnownSecrets();
  // The page runs this too, and has no environment.
  const variables = Object.entries(globalThis.process?.env ?? {}) as [string, string][];
  for (const [name, value] of variables)
    if (isSecretName(name) && /^\w+$/.test(name) && name !== "PWD" && value.trim() && !isReference(value))
      known.add({ name, value: value.trim() }, name);
  // A variable of any name may hold an address with a password in it.
  for (const [, value] of variables)
    if (value.includes("://")) for (const secret of secretsIn(value)) known.add(secret);
  return known;
}

/** Starts afresh, and reads the environment again. */
export function forgetSecrets(): void {
  known = undefined;
}

/** Remembers the secrets in an address, a command or any data, so that they are masked wherever they turn up later. */
export function noteSecrets(data: unknown): void {
  const names = new Set<string>();
  const searched = new Set<string>();
  mapTexts(data, (text, role, key) => {
    if (role === "name") names.add(text);
    else if (!searched.has(text)) for (const secret of secretsIn(text)) secrets().add(secret);
    if (role !== "name") searched.add(text);
    if (role === "secret" && text.trim() && !isReference(text)) secrets().add({ name: key, value: text });
    return text;
  });
  for (const name of names) secrets().spare(name);
}

/** `data` with no secret in it. Only texts change, and the parts that hold none are the same objects. */
export function masked<T>(data: T): T {
  noteSecrets(data);
  return mapTexts(data, (text, role) => {
    if (role === "name") return text;
    return (role === "secret" && secrets().placeholderOf(text)) || secrets().hide(text, role === "echo");
  });
}

/** A text with no secret that was noted before. It looks for no new ones, so it is quick enough for any line. */
export function withoutKnownSecrets(text: string): string {
  return secrets().hide(text, false);
}

/** A text from one of a log's rows. Its own secrets are not remembered, since each of a million rows may have another. */
export function maskedAlone(text: string): string {
  const shown = withoutKnownSecrets(text);
  const found = secretsIn(shown);
  if (found.length === 0) return shown;
  const own = new KnownSecrets();
  for (const secret of found) own.add(secret);
  return own.hide(shown, false);
}

/** An error's message, which may quote a line of a file or what a target said. */
export function maskedMessage(text: string): string {
  noteSecrets(text);
  for (const secret of secretsComplainedOf(text)) secrets().add(secret);
  return secrets().hide(text, true);
}

/** Whatever was thrown. An error and its causes are masked in place, so that each keeps its class. */
export function maskedError(thrown: unknown, seen = new Set<unknown>()): unknown {
  if (typeof thrown === "string") return maskedMessage(thrown);
  if (!(thrown instanceof Error) || seen.has(thrown)) return thrown;
  seen.add(thrown);
  for (const key of ["stack", "message", "cause"] as const) {
    const value = maskedError(thrown[key], seen);
    if (value !== thrown[key]) Reflect.defineProperty(thrown, key, { value, writable: true, configurable: true });
  }
  return thrown;
}
