// Which evolution a shot or an event belongs to: 1, 2, or 0 for neither.
import { EventFlag, SpriteFlag } from "../../assembly/abi.ts";

export const evolutionOfEvent = (flags: number): number =>
  flags & EventFlag.SecondEvolution ? 2 : flags & EventFlag.Evolved ? 1 : 0;

export const evolutionOfSprite = (flags: number): number =>
  flags & SpriteFlag.SecondEvolution ? 2 : flags & SpriteFlag.Evolved ? 1 : 0;
