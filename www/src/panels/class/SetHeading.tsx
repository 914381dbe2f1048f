import { Download, Ellipsis, FolderOpen, Plus, Trash2, UserPlus } from "lucide-preact";
import type { HomeworkSummary } from "mazewright/manual";
import { language } from "../../i18n/language.ts";
import {
  deletedSets,
  deleteSet,
  type KeptSet,
  restoreSet,
  sets,
  unsaved,
} from "../../state/keeping/class-shelf.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Select } from "../../ui/Select.tsx";
import { toastError } from "../../ui/toast.tsx";
import { chooseFiles } from "../files/arrivals.ts";
import { saveBackup } from "../files/backup.ts";
import { draftAddition, draftAfter, endDraft } from "./draft.ts";
import { t } from "./messages.ts";
import { chooseSet, titleOf } from "./sets.ts";

function labelOf(set: KeptSet): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return `${titleOf(set)} · ${new Date(set.madeAt).toLocaleString(language.value, style)}`;
}

export function SetHeading({
  set,
  summary,
}: {
  set: KeptSet;
  summary: HomeworkSummary | undefined;
}) {
  const save = () =>
    download(`${titleOf(set)}.mazewright-class`, set.file, "application/octet-stream");
  const saveAll = <Button onClick={() => saveBackup().catch(toastError)}>{t.saveAll}</Button>;
  return (
    <>
      <div class="class-heading">
        <Select<string>
          label={t.set}
          value={set.id}
          options={sets.value.map((kept) => ({ value: kept.id, label: labelOf(kept) }))}
          onChange={chooseSet}
        />
        <Button icon={Plus} disabled={!summary} onClick={() => summary && draftAfter(summary)}>
          {t.newSet}
        </Button>
        <Menu icon={Ellipsis} label={t.moreOnSet}>
          <MenuItem
            icon={UserPlus}
            onClick={() => summary && draftAddition(set, summary).catch(toastError)}
          >
            {t.addStudents}
          </MenuItem>
          <MenuItem icon={Download} onClick={save}>
            {t.saveSet}
          </MenuItem>
          <MenuItem icon={FolderOpen} onClick={chooseFiles}>
            {t.openSet}
          </MenuItem>
          <MenuItem icon={Trash2} onClick={() => deleteSet(set).catch(toastError)}>
            {t.deleteSet}
          </MenuItem>
        </Menu>
      </div>
      {unsaved.value.length > 0 && (
        <Notice tone="warning" actions={saveAll}>
          {t.notSaving}
        </Notice>
      )}
      <DeletedSets />
    </>
  );
}

export function DeletedSets() {
  const restore = (set: KeptSet) => {
    void restoreSet(set);
    chooseSet(set.id);
    endDraft();
  };
  return (
    <>
      {deletedSets.value.map((set) => (
        <Notice key={set.id} actions={<Button onClick={() => restore(set)}>{t.restore}</Button>}>
          {t.deleted(titleOf(set))}
        </Notice>
      ))}
    </>
  );
}
