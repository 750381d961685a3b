import { dispatcherFor } from "./parts/dispatcher.js";
import { fickle } from "./parts/habits.js";

/** Keeps `full`, breaking ties and ordering sets at random. */
export default dispatcherFor("full", fickle());
