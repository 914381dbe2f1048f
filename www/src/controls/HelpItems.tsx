import { BookOpen, Braces, Scale, SquareTerminal } from "lucide-preact";
import { language } from "../i18n/language.ts";
import { showDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { MenuItem } from "../ui/Menu.tsx";
import { MenuLink } from "../ui/MenuLink.tsx";
import { CommandItem } from "./command.tsx";
import { t } from "./help-messages.ts";
import { LIST_SHORTCUTS } from "./ViewSettings.tsx";

const Licences = lazy(() => import("./Licences.tsx").then((module) => module.Licences));

/** Neither the one-file page nor the development server has the manual beside it. */
const HAS_MANUAL = import.meta.env.PROD && import.meta.env.MODE !== "one-file";

export function HelpItems() {
  const guide = language.value === "en" ? "playground" : "playground.zh-CN";
  return (
    <>
      {HAS_MANUAL && (
        <>
          <MenuLink icon={BookOpen} href={`manual/${guide}.html`}>
            {t.guide}
          </MenuLink>
          <MenuLink icon={Braces} href="manual/js-api.html">
            {t.library}
          </MenuLink>
          <MenuLink icon={SquareTerminal} href="manual/command-line.html">
            {t.commandLine}
          </MenuLink>
          <hr />
        </>
      )}
      <CommandItem command={LIST_SHORTCUTS} />
      <MenuItem icon={Scale} onClick={() => showDialog(<Licences />)}>
        {t.licences}
      </MenuItem>
    </>
  );
}
