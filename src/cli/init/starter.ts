import { lstatSync, readFileSync } from "node:fs";
import { packageFile } from "../../package.js";
import { writeAtomically, writing } from "../../report/write-atomically.js";

/** What `init` writes into a project. */
export interface Starter {
  /** The adapter's or the fleet's path, and its text. */
  file: { path: string; text: string };
  /** The file in templates/ that becomes routecheck.yaml. */
  config: string;
  /** The lines of routecheck.yaml that name the router. */
  router: string[];
  /** The lines under `handoffs:`, where the template has that key. */
  contract?: string[];
  /** The lines of the workflow steps that install the language. */
  toolchain: string[];
}

export const PYTHON_TOOLCHAIN = ["- uses: actions/setup-python@v7", "  with:", '    python-version: "3.x"'];

/** The last two of the steps that `init` lists under "Next". */
export const LAST_STEPS = `  3. Add node_modules/, reports/latest/, reports/replay/ and shards/ to .gitignore.
  4. The workflow runs this project's own copy of routecheck. Unless you have, install it from a packed file in the project:
       npm install --save-dev ./vendor/routecheck-*.tgz
     Commit the file, package.json and package-lock.json. The bare name on a registry is not ours.`;

/** Writes each file that is not there yet, and says what a routecheck.yaml that was kept needs. */
export function writeProject({ file, config, router, contract = [], toolchain }: Starter): void {
  create(file.path, file.text);
  const configured = create("routecheck.yaml", filled(config, { ROUTER: router, CONTRACT: contract }));
  create(".github/workflows/routecheck.yml", filled("workflow.yml", { TOOLCHAIN: toolchain }));
  if (configured) return;
  console.log(
    `\nTo check ${file.path}, routecheck.yaml needs the line${router[1] ? "s" : ""}\n  ${router.join("\n  ")}`,
  );
  const kind = config === "routecheck-timeline.yaml" ? "a timeline" : "`handoffs`";
  if (config !== "routecheck.yaml")
    console.log(`and a contract with ${kind}, as in ${packageFile(`templates/${config}`)}`);
}

export function shipped(path: string): string {
  return readFileSync(packageFile(path), "utf8");
}

/** A template with each mark's lines in place of the line `# MARK`, at the same depth. */
function filled(template: string, marks: Record<string, string[]>): string {
  return shipped(`templates/${template}`).replace(
    /^( *)# ([A-Z]+)\r?\n/gm,
    (comment, indent, mark) => marks[mark]?.map((line) => `${indent}${line}\n`).join("") ?? comment,
  );
}

/** Writes a file unless one is there, and says which. */
function create(path: string, text: string): boolean {
  const exists = writing(path, () => lstatSync(path, { throwIfNoEntry: false }));
  if (!exists) writeAtomically(path, text);
  console.log(exists ? `Kept  ${path}, which is already there` : `Wrote ${path}`);
  return !exists;
}
