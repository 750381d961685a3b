// Frameworks for a blind trial. They were written from the manual alone, by a model that did not run routecheck on them.
// Six sound agent frameworks, and thirty faulty ones: each is a sound one with one bug switched on.
import * as canopy from "./canopy.js";
import * as crew from "./crew.js";
import * as foreman from "./foreman.js";
import * as relay from "./relay.js";
import * as roundtable from "./roundtable.js";
import * as toolbelt from "./toolbelt.js";

const frameworks = Object.entries({ relay, toolbelt, canopy, foreman, roundtable, crew });

export const sound = frameworks.map(([name, { contract, create, summary }]) => ({
  name,
  contract,
  create: () => create(),
  summary,
}));

export const faulty = frameworks.flatMap(([parent, { contract, create, bugs }]) =>
  Object.entries(bugs).map(([bug, summary]) => ({
    name: `${parent}/${bug}`,
    contract,
    create: () => create(bug),
    summary,
  })),
);
