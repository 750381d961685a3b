import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pages } from "./support/manual.js";

const read = (path) => readFileSync(path, "utf8");
const { version, engines } = JSON.parse(read("package.json"));
const { packages } = JSON.parse(read("package-lock.json"));

// Shards compare their versions, so each release needs its own.
test("the version heads the changelog, once, and is the one that the lock file and the docs name", () => {
  const versions = read("CHANGELOG.md").match(/(?<=^## )\d\S*/gm);
  expect([versions.lastIndexOf(version), packages[""].version]).toEqual([0, version]);
  const packed = Object.values(pages).flatMap((page) => page.match(/routecheck-\d\S*\.tgz/g) ?? []);
  expect([...new Set(packed)]).toEqual([`routecheck-${version}.tgz`]);
});

test("the oldest Node that we allow is one that every library in the package allows, and the README's", () => {
  const oldest = (range) => /\d+(\.\d+)?/.exec(range)[0];
  const bundled = read("dist/LICENSES.txt").match(/(?<=^Includes )\S+(?=\.$)/gm);
  const shipped = Object.entries(packages).filter(([path, { dev }]) => !dev || bundled.includes(path.slice(13)));
  const isNewer = (range) => oldest(range).localeCompare(oldest(engines.node), "en", { numeric: true }) > 0;
  expect(shipped.filter(([, library]) => library.engines?.node && isNewer(library.engines.node))).toEqual([]);
  expect(read("README.md")).toContain(`Node ${oldest(engines.node)} or later`);
});
