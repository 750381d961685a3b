// Sound routers under random mixes of the keys of `timeline`. We wrote them as well as the judge, from the rules alone.
import { falseAlarms, ROUTERS_A_MIX } from "../../test/support/routers/timelines/mixes/alarms.js";
import { printTable, whole } from "../figures.js";

const TIMELINES_A_MIX = 50;

/** SCALE=0.01 runs a hundredth of the mixes. */
export function mixAlarms() {
  const mixes = Math.ceil(2500 * Number(process.env.SCALE ?? 1));
  let alarms = 0;
  for (let seed = 1000; seed < 1000 + mixes; seed++) {
    const found = falseAlarms(seed, TIMELINES_A_MIX);
    if (found.length > 0) console.log(found[0]);
    alarms += found.length;
  }
  const timelines = mixes * TIMELINES_A_MIX;
  printTable(
    ["mixes of keys", "timelines", `answers judged, of ${ROUTERS_A_MIX} sound routers each`, "false alarms"],
    [[whole(mixes), whole(timelines), whole(timelines * ROUTERS_A_MIX), alarms]],
  );
}
