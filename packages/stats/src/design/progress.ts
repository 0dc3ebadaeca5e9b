export type OnProgress = (fraction: number) => void;

/** Gives each stage of the work an equal share of the progress. */
export function stages(count: number, onProgress?: OnProgress): () => OnProgress {
  let begun = 0;
  return () => {
    const done = begun++;
    onProgress?.(done / count);
    return (fraction) => onProgress?.((done + fraction) / count);
  };
}

/** Counts the tries of a search that takes about `expected`. One that takes more keeps rising, and never reaches 1. */
export function tries(expected: number, onProgress: OnProgress): () => void {
  let made = 0;
  return () => onProgress(++made / Math.max(expected, made + 1));
}
