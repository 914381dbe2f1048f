export function newer(context: CanvasRenderingContext2D, list: readonly number[]) {
  context.reset();
  list.toSorted();
  new Uint8Array(1).with(0, 1);
  Map.groupBy(list, String);
  Object.groupBy(list, String);
  list.values().toArray();
  new Intl.Segmenter();
  AbortSignal.any([]);
  requestIdleCallback(() => {});
  return <div popover="auto" />;
}

export function older(form: HTMLFormElement, list: number[]) {
  form.reset();
  list.findLast(Boolean);
  return Promise.any([]);
}
