/** The trained model: how likely a question is to mean each answer. `scripts/search/` writes its data. */

/**
 * @typedef {object} ModelData
 * @property {import("./terms.js").Lexicon} lexicon
 * @property {string[]} vocabulary the words of the phrasings and the lexicon, commonest first
 * @property {string} otherStems those of other common words, with spaces between
 * @property {string[]} features
 * @property {string} weights a character for each feature, which is greater for a rarer one
 * @property {string} vectors a row of characters for each feature
 * @property {Record<string, string>} targets a row of characters for each answer's id, page's address and "none"
 * @property {number} scale of a feature's row times a target's
 */

// The character that stands for 0 in a row.
const ZERO = "O".charCodeAt(0);
const UNKNOWN = "?";

export class Model {
  /** @param {ModelData} data */
  constructor(data) {
    this.data = data;
    this.rows = new Map(data.features.map((feature, row) => [feature, row]));
    this.width = data.vectors.length / data.features.length;
  }

  /** @param {string} feature */
  knows(feature) {
    return this.rows.has(feature);
  }

  /** @param {string} feature */
  weightOf(feature) {
    return this.data.weights.charCodeAt(this.rows.get(feature) ?? this.rows.get(UNKNOWN) ?? 0) - ZERO;
  }

  /**
   * @param {string[]} features
   * @param {number} unknownWords how many of the question's words the phrasings lack
   * @returns {Map<string, number>} each target's chance; they add up to 1
   */
  chances(features, unknownWords) {
    const { vectors, targets, scale } = this.data;
    const sum = new Float64Array(this.width);
    let squares = 0;
    for (const feature of [...features, UNKNOWN]) {
      const row = this.rows.get(feature);
      if (row === undefined) continue;
      const weight = this.weightOf(feature) * (feature === UNKNOWN ? Math.sqrt(unknownWords) : 1);
      squares += weight ** 2;
      for (let at = 0; at < this.width; at++) sum[at] += weight * (vectors.charCodeAt(row * this.width + at) - ZERO);
    }
    const factor = scale / Math.sqrt(squares || 1);
    const odds = Object.values(targets).map((row) =>
      Math.exp(factor * sum.reduce((total, part, at) => total + part * (row.charCodeAt(at) - ZERO), 0)),
    );
    const total = odds.reduce((a, b) => a + b);
    return new Map(Object.keys(targets).map((target, at) => [target, odds[at] / total]));
  }
}
