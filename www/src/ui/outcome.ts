import { useEffect, useMemo, useState } from "preact/hooks";

export interface Outcome<T> {
  value?: T;
  error?: unknown;
  /** The value is that of earlier inputs, and the new one is on its way. */
  isStale: boolean;
}

/** The result of some work, which starts again whenever one of `inputs` is another. */
export function useOutcome<T>(
  work: (signal: AbortSignal) => Promise<T>,
  inputs: unknown[],
): Outcome<T> {
  const key = useMemo(() => ({}), inputs);
  const [done, setDone] = useState<{ key?: object; value?: T; error?: unknown }>({});
  useEffect(() => {
    const stop = new AbortController();
    work(stop.signal).then(
      (value) => stop.signal.aborted || setDone({ key, value }),
      (error) => stop.signal.aborted || setDone({ key, error }),
    );
    return () => stop.abort();
  }, [key]);
  return { ...done, isStale: done.key !== key };
}
