// Parts of the page that could not be fetched, as happens offline and after every deploy.

import { t } from "./messages.ts";

const failures = new WeakSet<object>();

/** Vite reports each failed `import()` before it rejects, in whatever words the browser has. */
export function watchLoading(): void {
  addEventListener("vite:preloadError", ({ payload }) => failures.add(payload));
}

export const failedToLoad = (error: unknown) => failures.has(Object(error));

/** The only sure cure: browsers may remember a failed `import()`, and Vite a failed style sheet. */
export const reload = () => ({ label: t.reload, run: () => location.reload() });
