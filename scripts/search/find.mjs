/** Answers questions with the browser's own code. JSON comes in on standard input and goes out on standard output. */

import { readFileSync } from "node:fs";
import { finderOf, targetOf } from "../../docs/assets/js/search/finder.js";
import { Model } from "../../docs/assets/js/search/model.js";

const { model, entries, queries } = JSON.parse(readFileSync(0, "utf8"));
const find = finderOf(new Model(model), entries, (entry) => entry.usual);
const findings = queries.map(find).map(({ results, isSure, leads }) => ({
  rules: results.map(({ rule }) => rule),
  answers: results.map(targetOf),
  isSure,
  leads,
}));
process.stdout.write(JSON.stringify(findings));
