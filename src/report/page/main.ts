import "./no-eval.js";
import { draw } from "./draw.js";

draw();
