import { CircleQuestionMark, EllipsisVertical, Languages, Moon, Sun } from "lucide-preact";
import { chooseLanguage, LANGUAGE_NAMES, LANGUAGES, language } from "../i18n/language.ts";
import { messages } from "../i18n/messages.ts";
import { narrow, roomy, theme, toggleTheme } from "../state/environment.ts";
import { ensureRival } from "../state/settings.ts";
import { chooseMode, MODES, type Mode, mode } from "../state/view.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import { Select } from "../ui/Select.tsx";
import { Slot } from "./features.tsx";
import logo from "./logo.svg";
import { t } from "./messages.ts";

const help = messages({
  help: ["Help", "帮助", "說明"],
  helpAndSettings: ["Help and settings", "帮助和设置", "說明與設定"],
});

const HelpItems = lazy(() =>
  import("../controls/HelpItems.tsx").then((module) => module.HelpItems),
);

/** Where room is short, the language and the theme join the help in its menu. */
export function Header() {
  const otherTheme =
    theme.value === "dark" ? { icon: Sun, label: t.toLight } : { icon: Moon, label: t.toDark };
  return (
    <header class="header">
      <img src={logo} alt="" width="28" height="28" />
      <h1>Mazewright</h1>
      <Modes />
      <div class="header-actions">
        <Slot name="Header" />
        <span class="header-divider" />
        {roomy.value && (
          <>
            <Menu icon={Languages} label={t.language}>
              <LanguageItems />
            </Menu>
            <IconButton {...otherTheme} onClick={toggleTheme} />
          </>
        )}
        <Menu
          icon={roomy.value ? CircleQuestionMark : EllipsisVertical}
          label={roomy.value ? help.help : help.helpAndSettings}
        >
          <HelpItems />
          {!roomy.value && (
            <>
              <hr />
              <LanguageItems />
              <hr />
              <MenuItem icon={otherTheme.icon} onClick={toggleTheme}>
                {otherTheme.label}
              </MenuItem>
            </>
          )}
        </Menu>
      </div>
    </header>
  );
}

function LanguageItems() {
  return (
    <>
      {LANGUAGES.map((choice) => (
        <MenuItem
          key={choice}
          lang={choice}
          checked={choice === language.value}
          onClick={() => chooseLanguage(choice)}
        >
          {LANGUAGE_NAMES[choice]}
        </MenuItem>
      ))}
    </>
  );
}

function switchTo(chosen: Mode): void {
  const entersRace = chosen === "compare" && mode.value !== chosen;
  chooseMode(chosen);
  if (entersRace) ensureRival();
}

function Modes() {
  if (narrow.value) {
    const options = MODES.map((value) => ({ value, label: t[value] }));
    return <Select label={t.views} value={mode.value} options={options} onChange={switchTo} />;
  }
  return (
    <nav class="modes" aria-label={t.views}>
      {MODES.map((choice) => (
        <Button
          key={choice}
          variant="quiet"
          aria-current={choice === mode.value}
          onClick={() => switchTo(choice)}
        >
          {t[choice]}
        </Button>
      ))}
    </nav>
  );
}
