import { useEffect, useState } from "preact/hooks";
import { download } from "../parts/download.js";

/** Under this key lies the notebook's plain text. Another form would need another key. */
const KEY = "routecheck.notebook.v1";

/** Where the notes last when the browser refuses storage, so that opening another defect does not lose them. */
let unsaved: string | undefined;

function load(): string {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? "";
  } catch {
    unsaved = "";
    return unsaved;
  }
}

function store(text: string): void {
  try {
    localStorage.setItem(KEY, text);
    unsaved = undefined;
  } catch {
    unsaved = text;
  }
}

export function Notebook({ observations }: { observations(): string }) {
  const [text, setText] = useState(load);
  // Another tab's writing shows here, so that neither overwrites the other.
  useEffect(() => {
    const follow = (): void => setText(load());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return (
    <div class="card stack notebook">
      <h3>
        <label for="notebook">Notebook</label>
      </h3>
      <textarea
        id="notebook"
        rows={4}
        placeholder="What did you notice?"
        value={text}
        onInput={({ currentTarget: { value } }) => {
          store(value);
          setText(value);
        }}
      />
      <div class="actions">
        <button type="button" onClick={() => download("routecheck-notes.txt", `${text}\n\n${observations()}\n`)}>
          Export notes
        </button>
        <span class={unsaved === undefined ? "muted" : "warn"}>
          {unsaved === undefined
            ? "Kept in this browser only."
            : "This browser will not store notes: export them to keep them."}
        </span>
      </div>
    </div>
  );
}
