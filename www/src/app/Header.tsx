import { Languages, Moon, Sun } from "lucide-preact";
import { chooseLanguage, LANGUAGE_NAMES, LANGUAGES, language } from "../i18n/language.ts";
import { narrow, theme, toggleTheme } from "../state/environment.ts";
import { ensureRival } from "../state/settings.ts";
import { chooseMode, MODES, type Mode, mode } from "../state/view.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import { Select } from "../ui/Select.tsx";
import { Slot } from "./features.tsx";
import logo from "./logo.svg";
import { t } from "./messages.ts";

export function Header() {
  const isDark = theme.value === "dark";
  return (
    <header class="header">
      <img src={logo} alt="" width="28" height="28" />
      <h1>Mazewright</h1>
      <Modes />
      <div class="header-actions">
        <Slot name="Header" />
        <span class="header-divider" />
        <Menu icon={Languages} label={t.language}>
          {LANGUAGES.map((choice) => (
            <MenuItem
              key={choice}
              lang={choice}
              checked={choice === language.value}
              onClick={() => {
                chooseLanguage(choice);
              }}
            >
              {LANGUAGE_NAMES[choice]}
            </MenuItem>
          ))}
        </Menu>
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? t.toLight : t.toDark}
          onClick={toggleTheme}
        />
      </div>
    </header>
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
