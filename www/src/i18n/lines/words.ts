import type { Wording } from "../messages.ts";

/** Where a line ran, already written for the reader. */
export interface Place {
  /** The cell in hand. */
  cell: string;
  /** The direction looked in, and the neighbour there. Only for a line that looks at one. */
  toward: string;
  next: string;
}

export interface LineWords {
  /** A few words to stand beside the line of pseudocode. */
  comment: Wording;
  /** One sentence on what just happened and why. */
  sentence(place: Place): Wording;
  /** Whether the sentence holds only if the heuristic never overestimates. */
  trustsEstimate?: true;
}
