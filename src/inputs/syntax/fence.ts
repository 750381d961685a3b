import type { TextFile } from "../file.js";
import { refuse } from "../wording.js";

/** At the very start of a line, where neither JSON nor a value in YAML can have it. */
const FENCE = /^(?:`{3,}|~{3,})[^\r\n`]*$/gm;

/**
 * The content of a file's Markdown fence, as models write it, without the words around it. Lines keep their numbers.
 * A file with no fence is returned as it is.
 */
export function unfenced<File extends Pick<TextFile, "path" | "text">>(file: File): File {
  const { path, text } = file;
  if (!text.includes("```") && !text.includes("~~~")) return file;
  const [open, close, another] = text.matchAll(FENCE);
  if (!open) return file;
  const before = text.slice(0, open.index);
  // A table's quoted cell may hold anything.
  if (before.split('"').length % 2 === 0) return file;
  // A prompt may have supplied the opening fence, so that the model wrote only the closing one.
  if (!close && text.slice(open.index + open[0].length).trim() === "") return { ...file, text: before };
  if (another) {
    const line = text.slice(0, another.index).split(/\r\n?|\n/).length;
    refuse(path, line, "a second Markdown fence (```) starts here. Keep the one block that you mean.");
  }
  return { ...file, text: before.replace(/[^\r\n]+/g, "") + text.slice(open.index + open[0].length, close?.index) };
}
