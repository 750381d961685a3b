import type { TextFile } from "../file.js";
import type { Source } from "../syntax/source.js";
import { parseYaml } from "../syntax/yaml.js";
import { refuse } from "../wording.js";

export const MARKDOWN_NAME = /\.(md|markdown)$/i;

/** The YAML at the top of a Markdown file, if it has any. */
export function frontMatter({ path, text }: TextFile): Source[] {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") return [];
  const end = lines.findIndex((line, index) => index > start && /^(---|\.\.\.)\s*$/.test(line));
  if (end < 0) refuse(path, start + 1, 'the front matter that starts here has no closing "---".');
  return parseYaml(path, lines.slice(start + 1, end).join("\n"), start + 2);
}
