import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file that ships in the package. It is the same from src/ and from dist/. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
