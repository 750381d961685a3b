import { agentOnly } from "./parts/views.js";
import randomTies from "./random-ties.js";

/** Keeps `full`, and reports nothing but the winner. */
export default agentOnly(randomTies);
