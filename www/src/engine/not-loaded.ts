// A file of the site did not arrive. Only a reload is sure to mend that: browsers remember a failed
// `import()`, and after a new release the old files are gone.

const CODE = "not-loaded";

/** Gives an error the code by which `explain` finds its words. */
export const markNotLoaded = (error: Error): Error =>
  Object.assign(error, { detail: { code: CODE } });

export const isNotLoaded = (error: unknown): boolean => Object(error).detail?.code === CODE;
