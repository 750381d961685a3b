import { faultGroups, faults } from "../src/routers/faults/index.js";

const INTRODUCTION = `# Faults

<!-- Written by \`npm run generate\` from src/routers/faults/. Edit the declarations, not this page. -->

routecheck ships ${faults.length} routers that each get one thing wrong. They show what a defect looks like, and they test
the harness: properties/faults.test.ts fails if a fault escapes, if the invariant beside it does not name it, or if an
invariant has no fault to catch.

\`\`\`sh
routecheck check --target fault:any-tag
routecheck check --target fault:union-coverage+verbatim-gate+similarity-veto
\`\`\`

A fault is the \`reference\` with one stage replaced or wrapped, and is judged under the \`full\` contract. Those under
Auction and Market break that router instead, and are judged under its contract; the auction's own two findings
(\`one-boot-per-step\` and \`hard-gate\`) show beside them. \`+\` combines faults of the same router. Where two replace the
same stage outright, the later one wins.

One fault can spoil different steps in different ways, so a run may report it under other invariants as well.

The first three are rebuilt from published descriptions. They are not Cambrian's code.`;

/** docs/faults.md. */
export function faultsPage(): string {
  const sections = Object.entries(faultGroups).map(([title, group]) => {
    const rows = group.map(({ name, summary, invariant }) => `| \`${name}\` | ${summary} | \`${invariant}\` |`);
    return [`## ${title}`, "", "| fault | what is wrong | named by |", "| --- | --- | --- |", ...rows].join("\n");
  });
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}
