import { useState } from "preact/hooks";
import { Code } from "./prose.js";

export function Command({ text }: { text: string }) {
  const [label, setLabel] = useState("Copy");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLabel("Copied");
    } catch {
      setLabel("Cannot copy");
    }
  };
  return (
    <div class="command">
      <button type="button" class="quiet" aria-live="polite" onClick={copy} onBlur={() => setLabel("Copy")}>
        {label}
      </button>
      <Code text={text} />
    </div>
  );
}
