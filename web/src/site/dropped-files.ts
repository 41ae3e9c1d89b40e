/** The files of a drop or of the file picker, or why they cannot be opened. */
export type Opened = { files: File[] } | { problem: string };

export function chosenFiles(files: File[]): Opened {
  return files.length > 2
    ? { problem: `That is ${files.length} files. Open one to watch it, or two to compare them.` }
    : { files };
}

export function droppedFiles({ items, files }: DataTransfer): Opened {
  return [...items].some((item) => item.webkitGetAsEntry()?.isDirectory)
    ? {
        problem: "That is a folder. Drop one or two of its replays, or open it with 'terrarium view FOLDER'.",
      }
    : chosenFiles([...files]);
}
