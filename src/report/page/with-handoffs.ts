// The script of a page about hand-offs. Every other page is spared the library that lays out their graph.
import "./no-eval.js";
import { draw } from "./draw.js";
import * as handoffs from "./handoffs/views.js";

draw(handoffs);
