/** Reads texts for training with the browser's own code. JSON comes in on standard input and goes out on standard output. */

import { readFileSync } from "node:fs";
import { featuresOf } from "../../docs/assets/js/search/features.js";
import { plainWords } from "../../docs/assets/js/search/plain-words.js";
import { stemOf, termReader } from "../../docs/assets/js/search/terms.js";

const { lexicon, texts } = JSON.parse(readFileSync(0, "utf8"));
const readTerms = termReader(lexicon);
const readings = texts.map((text) => {
  const words = plainWords(text);
  return { words, stems: words.map(stemOf), features: featuresOf(readTerms(words)) };
});
process.stdout.write(JSON.stringify(readings));
