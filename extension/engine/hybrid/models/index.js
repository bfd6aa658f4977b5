/** The default engine's models. docs/models.md describes the files. */

/** @import { Files } from "../../files.js" */
import { Constants } from "../constants.js";
import { ContextNetwork } from "./context.js";
import { LanguageModel } from "./language.js";
import { SpellingModel } from "./spelling.js";
import { Weights } from "./weights.js";

export class Models {
  /** @param {Files} files */
  constructor(files) {
    this.files = files;
    this.constants = new Constants(files);
    this.language = new LanguageModel(files, this.constants);
    this.spelling = new SpellingModel(files, this.constants, this.language);
    this.context = new ContextNetwork(files, this.language);
    this.weights = new Weights(files);
  }
}
