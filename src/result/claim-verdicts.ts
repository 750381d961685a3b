/** The verdicts that an audit can give. They are not in audit.ts, so that the page can list them without loading zod. */
export const CLAIM_VERDICTS = ["reproduced", "qualified", "refuted", "illustrated", "not testable here"] as const;
