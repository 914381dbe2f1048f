import { type GenerateOptions, type Recording, recordGeneration } from "mazewright/manual";

export function generate(input: { options: GenerateOptions; animated: boolean }): Recording {
  return recordGeneration(input.options, input.animated);
}
