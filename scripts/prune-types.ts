// tsc declares every module that the library runs. This keeps the declarations that its public types refer to.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const needed = new Set([join("dist", "index.d.ts")]);
for (const file of needed)
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]*)\.js"/g))
    needed.add(join(file, "..", `${path}.d.ts`));

for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" }))
  if (name.endsWith(".d.ts") && !needed.has(join("dist", name))) rmSync(join("dist", name));
