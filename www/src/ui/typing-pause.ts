const TYPING_PAUSE_MS = 200;

/** Waits for a pause in typing. It rejects if the work has been superseded by then. */
export async function typingPause(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  signal.throwIfAborted();
}
