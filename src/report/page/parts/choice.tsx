import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  options: T[];
  value: T;
  text(option: T): string;
  choose(option: T): void;
}

export function Choice<T>({ label, options, value, text, choose }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={text(value)} onChange={(event) => choose(options[event.currentTarget.selectedIndex] as T)}>
        {options.map((option, at) => (
          <option key={at} value={text(option)}>
            {text(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
