import { NUMBERS } from "../canon.js";
import { chunks, type Pass } from "../edit.js";
import { type Field, fieldsOf, withFields } from "../fields.js";

export const simplifyNumbers: Pass = function* (now) {
  const numbers = fieldsOf(now()).filter(({ value }) => typeof value === "number");
  if (numbers.length === 0) return;
  yield (scenario) => withFields(scenario, numbers, 1);
  // Equal numbers first move together, since the defect may lie in their being equal.
  const equals = [...new Set(numbers.map(({ value }) => value))].map((value) =>
    numbers.filter((field) => field.value === value),
  );
  for (const fields of [...equals.filter((group) => group.length > 1), ...numbers.map((field) => [field])]) {
    for (const simpler of [...NUMBERS, Number(Number(fields[0]?.value).toPrecision(1))]) {
      yield (scenario) => withFields(scenario, fields, simpler);
    }
  }
};

const isText = ({ path }: Field): boolean => path[0] === "query" || (path.at(-2) === "keywords" && path[0] === "bid");

export const simplifyText: Pass = function* (now) {
  // A query and the keyword that it matches change together.
  yield (scenario) => withFields(scenario, fieldsOf(scenario).filter(isText), "q");
  for (const field of fieldsOf(now())) {
    if (field.path[0] === "agent_pin")
      for (const pin of ["hard", "HARD"]) yield (scenario) => withFields(scenario, [field], pin);
    if (field.path[0] !== "query") continue;
    yield (scenario) => withFields(scenario, [field], "q");
    const words = (): string[] =>
      now()
        .steps.find(({ id }) => id === field.owner)
        ?.query.split(" ") ?? [];
    for (const gone of chunks(words)) {
      const query = words()
        .filter((word) => !gone.includes(word))
        .join(" ");
      yield (scenario) => withFields(scenario, [field], query);
    }
  }
};
