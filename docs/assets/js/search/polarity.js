/** Tells whether an answer's Yes or No also answers the question as the player put it. */

/** @type {[string, RegExp][]} The first that matches names a question's kind. */
const KINDS = [
  ["must", /\b(ha(ve|s) to|need|needs|must|required?|gotta|supposed to)\b/],
  ["can", /\b(can|could|may|allowed|ok|okay|legal|able)\b/],
  ["does", /\b(do|does|did|dose)\b/],
  ["is", /\b(is|are|was)\b/],
];
const REVERSING =
  /\b(without|not|no|never|cannot|(ca|do|does|did|is|are|wo|have|has)nt|illegal|against|wrong|skip|still|stays?|keep|wait|before|only|max|limit|block(s|ed)?|freezes?|frozen|stops?)\b/g;

/** @param {string} question */
function shapeOf(question) {
  const plain = question.toLowerCase().replace(/['’]/g, "");
  const reversing = [...plain.matchAll(REVERSING)].map(([word]) => word);
  return { kind: KINDS.find(([, pattern]) => pattern.test(plain))?.[0], reversing };
}

/**
 * “Can I skip my discard?” finds “Do I have to discard every turn?”, whose Yes would read as permission.
 * Bare keywords ask nothing, so they take the heading as their question.
 * @param {string} asked
 * @param {string} heading
 */
export function asksTheSameWay(asked, heading) {
  const [theirs, ours] = [shapeOf(asked), shapeOf(heading)];
  const isReversed = theirs.reversing.some((word) => !ours.reversing.includes(word));
  return !isReversed && (!theirs.kind || theirs.kind === ours.kind);
}
