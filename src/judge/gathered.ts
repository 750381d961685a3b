/** Turns the hooks of one feature into those of all features: each hook becomes a list, and lists are joined. */
export type Gathered<Hooks> = {
  [Name in keyof Hooks]-?: NonNullable<Hooks[Name]> extends unknown[]
    ? NonNullable<Hooks[Name]>
    : NonNullable<Hooks[Name]>[];
};
