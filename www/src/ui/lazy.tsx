import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { t } from "./messages.ts";
import { toast } from "./toast.tsx";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  let requested = false;
  const request = async () => {
    requested = true;
    try {
      loaded.value = await load();
    } catch {
      toast(t.notLoaded, { tone: "error" });
    }
  };
  return (props) => {
    if (!requested) request();
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
