import { commandsPage } from "./commands-page.js";
import { faultsPage } from "./faults-page.js";
import { invariantsPage } from "./invariants-page.js";
import { schemaFiles } from "./schemas.js";

/** Every tracked file that is made from declarations in src/, by path. */
export function generatedFiles(): Record<string, string> {
  return {
    ...schemaFiles(),
    "docs/reference/commands.md": commandsPage(),
    "docs/reference/invariants.md": invariantsPage(),
    "docs/reference/faults.md": faultsPage(),
  };
}
