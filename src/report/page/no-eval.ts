import * as z from "zod";

// Otherwise zod tries `eval` as it makes its first schema, and Firefox logs that the page's policy forbade it.
// So each script of the page imports this first.
z.config({ jitless: true });
