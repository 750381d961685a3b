import type { Router } from "../scenario/decision.js";
import { dispatcher } from "./dispatcher.js";
import { boot } from "./stages/boot.js";
import { enrol } from "./stages/enrol.js";
import { filter } from "./stages/filter.js";
import { gate } from "./stages/gate.js";
import { merit, stats } from "./stages/merit.js";
import { pin } from "./stages/pin.js";
import { rank } from "./stages/rank.js";
import { recover } from "./stages/recover.js";
import { alias, covered, lookUp, resolve, vocabulary } from "./stages/resolve.js";
import { cheapest, select } from "./stages/select.js";
import type { Stages } from "./stages/turn.js";

export const referenceStages: Stages = {
  enrol,
  vocabulary,
  pin,
  resolve,
  lookUp,
  alias,
  covered,
  gate,
  stats,
  merit,
  filter,
  rank,
  select,
  cheapest,
  recover,
  boot,
};

/** The dispatcher as designed. */
export const reference: Router = dispatcher(referenceStages);
