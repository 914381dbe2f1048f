import { Button } from "../../ui/Button.tsx";
import { OriginNotice, TakeBack } from "../files/OriginNotice.tsx";
import { endGrowth, isGrowing } from "./growth.ts";
import { t } from "./messages.ts";

export function Generated({ recipe }: { recipe: string }) {
  const actions = isGrowing.value ? (
    <>
      <Button variant="quiet" onClick={endGrowth}>
        {t.skip}
      </Button>
      <TakeBack label={t.cancel} />
    </>
  ) : (
    <TakeBack />
  );
  return <OriginNotice actions={actions}>{recipe}</OriginNotice>;
}
