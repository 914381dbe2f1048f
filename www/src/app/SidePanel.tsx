import { computed } from "@preact/signals";
import { ChevronDown, ChevronUp } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SIDE_PANEL_KEY } from "../controls/Toolbar.tsx";
import { t as view } from "../controls/view-messages.ts";
import type { SideTab } from "../panels/feature.ts";
import { claimArrivals } from "../panels/files/arrivals.ts";
import { narrow } from "../state/environment.ts";
import { mode, openSideTab, sideOpen, sideTab, toggleSidePanel } from "../state/view.ts";
import { IconButton } from "../ui/Button.tsx";
import { useShortcut } from "../ui/shortcuts.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { features } from "./features.tsx";
import { t } from "./messages.ts";

const offered = computed(() => {
  const leads = (tab: SideTab) => Number(tab.leads === mode.value);
  return features
    .flatMap((feature) => feature.tabs ?? [])
    .filter((tab) => tab.when?.() ?? true)
    .sort((a, b) => leads(b) - leads(a));
});

/** A column beside the board. On a phone it is a sheet, whose tabs stay in sight when it is shut. */
export function SidePanel() {
  useShortcut({
    keys: SIDE_PANEL_KEY,
    group: "view",
    label: () => t.togglePanel,
    run: toggleSidePanel,
  });
  const tabs = offered.value;
  const open = sideOpen.value;
  const chosen = tabs.find((tab) => tab.id === sideTab.value) ?? tabs.at(0);
  const side = useRef<HTMLElement>(null);
  const receive = open ? chosen?.receive : undefined;
  useLayoutEffect(
    () => (receive && side.current ? claimArrivals({ area: side.current, receive }) : undefined),
    [receive],
  );
  if (!chosen || !(open || narrow.value)) return null;
  const { id, wide, Panel } = chosen;
  return (
    <section
      ref={side}
      class="side"
      aria-label={t.details}
      data-open={open}
      data-wide={Boolean(wide)}
    >
      <Tabs
        label={t.details}
        value={id}
        options={tabs.map((tab) => ({ value: tab.id, label: tab.label() }))}
        onChange={openSideTab}
      >
        {open && <Panel key={id} />}
      </Tabs>
      {narrow.value && (
        <IconButton
          class="sheet-toggle"
          icon={open ? ChevronDown : ChevronUp}
          label={open ? view.hidePanel : view.showPanel}
          onClick={toggleSidePanel}
        />
      )}
    </section>
  );
}
