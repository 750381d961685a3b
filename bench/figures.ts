export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) / 2)];
export const whole = (number) => Math.round(number).toLocaleString("en");
export const times = (ratio) => `${ratio.toFixed(2)} times`;
export const share = (part, all) => `${((100 * part) / all).toFixed(1)}%`;

export async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** The median time of each piece of work. They take turns, so that a slow spell falls on all of them. */
export async function race(rounds, ...works) {
  const taken = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) taken[index].push(await seconds(work));
  }
  return taken.map(median);
}

export function printTable(head, rows) {
  console.log([head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"), "\n");
}
