/** They are kept apart from the audit's schema, so that the page can list them without loading zod. */
export const CLAIM_VERDICTS = ["reproduced", "qualified", "refuted", "illustrated", "not testable here"] as const;
