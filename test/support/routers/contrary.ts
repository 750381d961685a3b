import { dispatcherFor } from "./parts/dispatcher.js";
import { contrary } from "./parts/habits.js";

/** Keeps `full`, breaking every tie the other way, echoing other spellings and reversing every set. */
export default dispatcherFor("full", contrary);
