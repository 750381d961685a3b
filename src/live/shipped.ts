import type { Loaded } from "../inputs/loaded.js";
import { packageFile } from "../package.js";

/** Loads a file of the package. Reports name it by its place in the package, which is the same on every machine. */
export function shipped<T>(file: string, load: (path: string) => Loaded<T>): Loaded<T> {
  const loaded = load(packageFile(file));
  return { ...loaded, inputs: loaded.inputs.map((input) => ({ ...input, path: file })) };
}
