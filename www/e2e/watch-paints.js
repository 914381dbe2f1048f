/**
 * Runs in the page. It calls `window.onPaint` with what each paint of a board drew: the terrain's
 * pixels, the search's, the path's corners and the markers, all in cells. It sees only the canvas calls.
 */
export function watchPaints(colours) {
  const prototype = CanvasRenderingContext2D.prototype;
  const spy = (name, see) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      see(this, ...args);
      return original.apply(this, args);
    };
  };
  const cellOf = ({ canvas }, x, y) => {
    const [left, top, scale] = canvas.dataset.placement.split(" ").map(Number);
    return [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
  };

  spy("putImageData", (context, image) => {
    context.canvas.image = image;
  });
  spy("clearRect", (context) => {
    if (!context.canvas.dataset.placement) return;
    const paint = { path: [], goals: [] };
    context.paint = paint;
    queueMicrotask(() => window.onPaint?.(paint));
  });
  spy("drawImage", (context, source, ...numbers) => {
    if (!context.paint) return;
    const origin = cellOf(context, numbers[4] + 1e-6, numbers[5] + 1e-6);
    if (context.paint.terrain) context.paint.search ??= { image: source.image, origin };
    else Object.assign(context.paint, { terrain: source.image, origin });
  });
  spy("beginPath", (context) => {
    context.points = [];
  });
  for (const name of ["moveTo", "lineTo", "arcTo"]) {
    spy(name, (context, x, y) => context.points?.push([x, y]));
  }
  spy("stroke", (context, shape) => {
    if (!context.paint || shape || context.strokeStyle !== colours.path) return;
    if (context.paint.path.length > 0) return;
    context.paint.path = context.points.map((point) => cellOf(context, ...point));
  });
  spy("fill", (context) => {
    if (!context.paint) return;
    const { e, f } = context.getTransform();
    const cell = cellOf(context, e / devicePixelRatio, f / devicePixelRatio);
    if (context.fillStyle === colours.start) context.paint.start = cell;
    if (context.fillStyle === colours.goal) context.paint.goals.push(cell);
  });
}
