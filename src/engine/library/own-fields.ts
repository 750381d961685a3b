import type { Contract, ContractMap, WrittenContract } from "../../contract/contract.js";
import { contractFrom } from "../../inputs/contract.js";
import type { Decision } from "../../scenario/decision.js";
import type { Agent, Attributes, Scenario, Step, TimelineEvent } from "../../scenario/types.js";

// The library's functions infer `F`, the `fields` of a contract that is written in the program, and type own fields from it.

/** So that a contract may be written `as const`. */
type Frozen<T> = T extends (infer Item)[]
  ? readonly Frozen<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]: Frozen<T[Key]> }
    : T;

/** The `fields` of any contract. It is what `F` is where the compiler cannot see them, as in a file. */
export type AnyFields = Frozen<NonNullable<ContractMap["fields"]>>;

/** What a router promises: presets and features, the path of a file, or a map. */
export type GivenContract<F = AnyFields> = string | (Frozen<Omit<ContractMap, "fields">> & { readonly fields?: F });

export function readGivenContract(given: GivenContract = "basic"): Contract {
  return contractFrom(given as WrittenContract);
}

/** The fields that `F` declares for agents or for steps. A field is one of its listed values, or a number in its range. */
type Declared<F, Holder> = Holder extends keyof F
  ? { -readonly [Name in keyof F[Holder]]: ValueOf<F[Holder][Name]> }
  : Attributes;

type ValueOf<Field> = Field extends readonly (infer Listed)[]
  ? Exclude<AsValue<Listed>, unknown[]> | ListOf<Extract<Listed, readonly unknown[]>>
  : number;

/** The listed `[]`, `["eu"]` and `["us"]` make one type, `("eu" | "us")[]`, on which `includes` can be called. */
type ListOf<Lists extends readonly unknown[]> = [Lists] extends [never] ? never : AsValue<Lists[number]>[];

type AsValue<T> = T extends readonly (infer Item)[]
  ? AsValue<Item>[]
  : T extends object
    ? { -readonly [Key in keyof T]: AsValue<T[Key]> }
    : T;

type IsKnown<F, Holder> = Holder extends keyof F ? (string extends keyof NonNullable<F[Holder]> ? false : true) : false;

type WithFields<Base, F, Holder> =
  IsKnown<F, Holder> extends true ? Omit<Base, "attributes"> & { attributes: Declared<F, Holder> } : Base;

export type AgentWith<F> = WithFields<Agent, F, "agent">;
export type StepWith<F> = WithFields<Step, F, "step">;

export type ScenarioWith<F> =
  true extends IsKnown<F, "agent" | "step">
    ? {
        agents: AgentWith<F>[];
        steps: StepWith<F>[];
        policy: Scenario["policy"];
        events?: TimelineEvent<AgentWith<F>>[];
      }
    : Scenario;

/** What a router is sent under this contract: `ScenarioOf<typeof contract>`. */
export type ScenarioOf<C> = C extends { fields: infer F } ? ScenarioWith<F> : Scenario;

export type RouterWith<F> = (scenario: ScenarioWith<F>) => readonly Decision[] | Promise<readonly Decision[]>;

/** A function, or what `--target`, `--exec` or `--app` would name. */
export type GivenRouter<F = AnyFields> =
  RouterWith<F> | (({ target: string } | { exec: string } | { app: string }) & { allowHosts?: string[] });

/** As a program may write an agent or a step: with own fields directly on it. Their values need not be listed ones. */
export type InputWith<Input, F, Holder> =
  IsKnown<F, Holder> extends true
    ? Input & { [Name in Exclude<keyof Declared<F, Holder>, keyof Input>]?: Widened<Declared<F, Holder>[Name]> | null }
    : Input;

type Widened<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : T extends (infer Item)[]
        ? Widened<Item>[]
        : T;
