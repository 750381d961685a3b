// The script of a page about a fault, whose inspector runs that fault. Every other page is spared them.
import "./no-eval.js";
import "../../routers/faults/index.js";
import "./main.js";
