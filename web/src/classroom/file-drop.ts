import { html, type LitElement, type ReactiveController } from "lit";

/** A file with its path in what was chosen or dropped. */
export interface Chosen {
  path: string;
  file: File;
}

/** The place in a form for choosing files. They may be dropped anywhere, so that a near miss does not leave the page. */
export class FileDrop implements ReactiveController {
  private isOver = false;
  private listening = new AbortController();

  constructor(
    private readonly host: LitElement,
    private readonly onChoice: (files: Promise<Chosen[]>) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, this.onDrag, { signal: this.listening.signal });
  }

  hostDisconnected(): void {
    this.listening.abort();
  }

  render(text: unknown, ...buttons: unknown[]) {
    return html`<div class="drop ${this.isOver ? "over" : ""}"><p role="status">${text}</p><div class="actions">${buttons}</div></div>`;
  }

  button(label: string, takes: "file" | "files" | "folder") {
    const choose = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const files = [...input.files!].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      // Otherwise choosing the same file again, after editing it, would do nothing.
      input.value = "";
      this.onChoice(Promise.resolve(files));
    };
    return html`<label class="button">${label}<input class="unseen" type="file" ?multiple=${takes === "files"} ?webkitdirectory=${takes === "folder"} @change=${choose} /></label>`;
  }

  private readonly onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.isOver = event.type === "dragover";
    this.host.requestUpdate();
    if (event.type !== "drop") return;
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    this.onChoice(filesIn(entries));
  };
}

async function filesIn(entries: FileSystemEntry[]): Promise<Chosen[]> {
  const found = await Promise.all(
    entries.map(async (entry) => {
      if (entry.isDirectory) return filesIn(await childrenOf(entry as FileSystemDirectoryEntry));
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return { path: entry.fullPath.slice(1), file };
    }),
  );
  return found.flat();
}

/** A browser lists a folder in batches. Hidden entries are never wanted, and `.git` can be very large. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children.filter(({ name }) => !name.startsWith("."));
    children.push(...batch);
  }
}
