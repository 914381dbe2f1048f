import "./licences.css";
import { Dialog } from "../ui/Dialog.tsx";
import { t } from "./help-messages.ts";

/** The build puts the text here. */
const NOTICES = "__THIRD_PARTY_NOTICES__";

export function Licences() {
  return (
    <Dialog title={t.licences} wide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="licences" lang="en" tabIndex={0}>
        {NOTICES}
      </pre>
    </Dialog>
  );
}
