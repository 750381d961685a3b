import { someFields } from "./parts/views.js";
import randomTies from "./random-ties.js";

/** Keeps `full`, and reports other fields on each decision. */
export default someFields(randomTies);
