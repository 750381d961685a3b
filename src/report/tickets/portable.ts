import { existsSync } from "node:fs";
import { posix, relative, resolve } from "node:path";

/** How a path begins that leads out of the current folder: at a root, a drive, a home folder or a parent. */
const START = String.raw`(?:file://)?(?:/(?!/)|[A-Za-z]:[\\/]|(?:~|\$HOME|\$\{HOME\}|\.\.)[\\/])`;
/** Such a path: alone between quotes, where it may hold spaces, or as a word. The path of an address is not one. */
const PATH = new RegExp(
  String.raw`(?<=(["']))${START}(?:(?!\1)[^\n])*(?=\1)|(?<=^|[\s=(,;<>"'\x60]|\w:)${START}(?:\\ |[^\s"'\x60),;:<>|&])*`,
  "g",
);

/** A text with each path of this machine written as the receiver of a ticket could have it. */
export function withoutLocalPaths(text: string): string {
  return text.replace(PATH, (path) => (isLocal(path) ? portablePath(path) : path));
}

/** The flags that name a router, such as `--target /home/me/router.js`, with none of this machine's paths. */
export function portableFlags(flags: string[]): string[] {
  const wholePath = new RegExp(`^${START}`);
  return flags.map((word, at) =>
    ["--target", "--against"].includes(flags[at - 1] ?? "") && wholePath.test(word)
      ? portablePath(word)
      : withoutLocalPaths(word),
  );
}

/** `/v1/route` in `--prefix /v1/route` is no file, and every machine has `/dev/null`. A stored result's files may be gone. */
function isLocal(path: string): boolean {
  if (path === "/" || path.startsWith("/dev/")) return false;
  return (
    !path.startsWith("/") || /^\/(home|Users|root|tmp|opt|srv|var)\/|\/bin\/|\.\w+$/.test(path) || existsSync(path)
  );
}

/** A file in the current folder keeps its place in it. An installed program is left to PATH. Any other file keeps its name. */
function portablePath(written: string): string {
  const path = written.replace(/^file:\/\//, "").replace(/\\(?! )/g, "/");
  const inside = /^[/.]/.test(path) ? relative(process.cwd(), resolve(path)) : "..";
  if (inside === "") return ".";
  if (!inside.startsWith("..") && process.cwd() !== "/") return `./${inside}`;
  return /\/s?bin\/[^/]+$/.test(path) ? posix.basename(path) : `./${posix.basename(path)}`;
}
