import { nameOf } from "../src/contract/contract.js";
import { contractFaultGroups, contractFaults } from "../src/routers/faults/contract/index.js";
import { frameworkFaultGroups, frameworkFaults } from "../src/routers/faults/framework/index.js";
import { faultGroups, faults } from "../src/routers/faults/index.js";
import { poolFaultGroups, poolFaults } from "../src/routers/faults/pool/index.js";

const INTRODUCTION = `# Faults

<!-- Written by \`npm run generate\` from src/routers/faults/. Edit the declarations, not this page. -->

routecheck ships ${faults.length + contractFaults.length + poolFaults.length + frameworkFaults.length} routers that each get one thing wrong. They show what a defect looks like, and they test
the harness: the tests in properties/ fail if a fault escapes, if the invariant beside it does not name it, or if an
invariant has no fault to catch.

\`\`\`sh
npx routecheck check --target fault:any-tag --runs 300   # exits 1
npx routecheck check --target fault:hard-pin-skips-rules --runs 300   # exits 1
npx routecheck check --target fault:fail-leaks-slot --runs 300   # exits 1
npx routecheck check --target fault:union-coverage+verbatim-gate+similarity-veto --runs 300   # exits 1
\`\`\`

\`+\` combines faults of the same router. Where two replace the same part outright, the later one wins. One fault can spoil
different steps in different ways, so a run may report it under other invariants as well.`;

const MODELS = `## Faults of the models

Each of these ${faults.length} is the \`reference\` with one stage replaced or wrapped, and is judged under the \`full\` contract. Those
under Auction and Market break that router instead, and are judged under its contract; the auction's own two findings
(\`one-boot-per-step\` and \`hard-gate\`) show beside them.

The first three are rebuilt from published descriptions. They are not Cambrian's code.`;

const CONTRACT = `## Faults against a contract's rules and options

Each of these ${contractFaults.length} is the [\`contract\` router](routers.md#contract) with one part replaced. It has a small contract of its own,
which a run uses unless you give one; a combination uses that of its first fault. The last column names an invariant, or a
rule of that contract.

With \`--contract\`, the fault applies to your contract instead. That shows whether a run would catch such a bug in your
router. A fault in something that your contract lacks, such as pins, changes nothing, and the run passes.`;

const POOL = `## Faults in a timeline

Each of these ${poolFaults.length} is the [\`pool\` router](routers.md#pool) with one part replaced. They take your contract in the same way, and
combine with the faults above. Many retell public bug reports, which src/routers/faults/pool/README.md lists.`;

const FRAMEWORK = `## Faults of a framework

Each of these ${frameworkFaults.length} is the built-in \`framework\`, in which a model picks the agent, with one part replaced. They take your
contract in the same way, if it has \`handoffs\`, and combine with each other if they share a dialect.`;

function frameworkTables() {
  return Object.entries(frameworkFaultGroups).map(([title, group]) => {
    const rows = group.map(({ name, summary, report, dialect = "tools", contract, invariant }) => {
      const source = report ? ` It retells [a public report](https://github.com/${report}).` : "";
      const keys = Object.entries(contract.handoffs ?? {}).map(([key, value]) => `\`${key}: ${value}\``);
      const promised = [...keys, ...(contract.rules ? ["a rule"] : [])].join(", ") || "the defaults";
      return `| \`${name}\` | ${summary}${source} | ${dialect} | ${promised} | \`${invariant}\` |`;
    });
    const head = ["| fault | what is wrong | dialect | its contract | named by |", "| --- | --- | --- | --- | --- |"];
    return [`### ${title}`, "", ...head, ...rows].join("\n");
  });
}

function tables(groups) {
  return Object.entries(groups).map(([title, group]) => {
    const under = (text) => (group[0].contract ? ` ${text} |` : "");
    const rows = group.map(
      ({ name, summary, invariant, contract = "" }) =>
        `| \`${name}\` | ${summary} |${under(nameOf(contract))} \`${invariant}\` |`,
    );
    const head = [`| fault | what is wrong |${under("its contract")} named by |`, `| --- | --- |${under("---")} --- |`];
    return [`### ${title}`, "", ...head, ...rows].join("\n");
  });
}

/** docs/reference/faults.md. */
export function faultsPage(): string {
  const parts = [
    INTRODUCTION,
    MODELS,
    tables(faultGroups),
    CONTRACT,
    tables(contractFaultGroups),
    POOL,
    tables(poolFaultGroups),
    FRAMEWORK,
    frameworkTables(),
  ];
  return `${parts.flat().join("\n\n")}\n`;
}
