// Which steps of a run an animation shows, and for how long.

/** A run up to this long shows every step, and a longer one only so many. */
const MOST_SINGLE_STEPS = 100;
const MOVES = 60;
const PLAYING_MS = 6000;
const SLOWEST_MS = 400;
const FIRST_MS = 600;
const LAST_MS = 3000;

/**
 * From step 0 to `total`. An `endless` run starts slowly enough to follow and gathers pace, as it
 * does on the board: at an even pace, all that is worth seeing would be over in the first frame.
 */
export function pace(total: number, endless: boolean): { step: number; delay: number }[] {
  const moves = total <= MOST_SINGLE_STEPS ? total : MOVES;
  const steps = Array.from({ length: moves + 1 }, (_, at) => {
    const share = at / moves;
    return Math.round(endless ? at + (total - moves + 1) ** share - 1 : total * share);
  });
  const delay = Math.min(PLAYING_MS / moves, SLOWEST_MS);
  return steps.map((step, at) => ({
    step,
    delay: at === moves ? LAST_MS : at === 0 ? FIRST_MS : delay,
  }));
}
