let family: string | undefined;

/** Sets the page's font, with text centred on its position. */
export function setFont(context: CanvasRenderingContext2D, size: number, weight = 400): void {
  family ??= getComputedStyle(document.body).fontFamily;
  context.font = `${weight} ${Math.round(size)}px ${family}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}
