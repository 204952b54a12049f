import { ART_JSON } from "../generated/art.ts";
import { artLibrary, type ArtLibrary } from "./library.ts";
import type { Art } from "./tables.ts";

/** The art in data/art/, as it was checked when the core was built. Released bibles name it, so no id may ever go. */
export const bundledArt = /* @__PURE__ */ JSON.parse(ART_JSON) as Art;

/** All the art that a bible can name. */
export const artOf = (bible: Art): ArtLibrary => artLibrary(bible, bundledArt);
