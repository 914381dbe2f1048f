// Which of several files that arrive together is the maze, and which go with it.

/** The kinds of file that may need others, and the kinds of those. */
const PAIRS: [RegExp, RegExp][] = [
  [/\.ya?ml$/i, /\.(pgm|png)$/i],
  [/\.(tmx|tmj|xml|json)$/i, /\.(tsx|tsj|xml|json|png)$/i],
  [/\.ldtk$/i, /\.(ldtkl|png)$/i],
];

/** A tileset may have the same extension as its map. */
async function isTileset(file: File): Promise<boolean> {
  const text = await file.slice(0, 1 << 20).text();
  return text.includes("tilecount") && !/"layers"|<map/.test(text);
}

/** `unused` says whether any file is neither the maze nor one that could go with it. */
export async function sortOut(files: readonly File[]) {
  for (const [main, beside] of PAIRS) {
    for (const file of files.filter(({ name }) => main.test(name))) {
      const companions = files.filter((other) => other !== file && beside.test(other.name));
      if (companions.length > 0 && !(await isTileset(file)))
        return { file, companions, unused: files.length > companions.length + 1 };
    }
  }
  return { file: files[0], companions: [], unused: files.length > 1 };
}
