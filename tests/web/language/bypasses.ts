// Reads the page's source for words that could reach a player without passing through the catalogue.
import ts from "typescript";

type Literal = ts.StringLiteral | ts.NoSubstitutionTemplateLiteral | ts.TemplateExpression;

/** What a template's `${}` stands as. */
const HOLE = "\ufffc";
/** `Shop`, `PLAY` or `two words`; or a place with a word or a mark beside it, which is a sentence made of pieces. */
const PROSE =
  /(^|\s)\p{Lu}(\p{Ll}+|\p{Lu}+)([\s.,:!?…]|$)|\p{L}[,.:]? \p{L}{2}|\ufffc[,:]? | \ufffc|^\p{Lu}\ufffc|^ [·+→] $/u;
/** Whatever is handed straight to these is shown, even a single small word. */
const SHOWN_KEYS = ["label", "title", "valueText", "textContent"];
const SHOWN_ARGUMENTS: Readonly<Record<string, readonly number[]>> = {
  text: [0],
  badge: [0],
  section: [0],
  toast: [0],
  notify: [0],
  button: [1],
  fact: [0, 1],
};
/** Their text is a technical cause, or is for the browser. */
const TECHNICAL_CALLS = /Error$|^(console\.\w+|refusal|matchMedia|RegExp)$|\.(getExtension|querySelector)$/;

const wordsOf = (node: Literal): string =>
  ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE)
    : node.text;

function isTechnical(node: ts.Node): boolean {
  if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return true;
  return (ts.isCallExpression(node) || ts.isNewExpression(node)) && TECHNICAL_CALLS.test(node.expression.getText());
}

function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return isShown(parent);
  if (ts.isPropertyAssignment(parent)) return SHOWN_KEYS.includes(parent.name.getText());
  if (!ts.isCallExpression(parent)) return false;
  const called = parent.expression.getText().replace(/^.*\./s, "");
  return SHOWN_ARGUMENTS[called]?.some((at) => parent.arguments[at] === node) ?? false;
}

const runsOnLoad = (node: ts.Node): boolean =>
  !ts.findAncestor(node, (outer) => ts.isFunctionLike(outer) || ts.isPropertyDeclaration(outer));

/**
 * Each literal that reads as words, and each message that is called before the language is known.
 * @param areas The names under which the catalogue's files export their messages.
 */
export function bypassesIn(source: string, areas: readonly string[]): string[] {
  const found: string[] = [];
  function visit(node: ts.Node): void {
    if (isTechnical(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      const words = wordsOf(node);
      if (PROSE.test(words) || (isShown(node) && /\p{L}|\ufffc/u.test(words))) found.push(words.replaceAll(HOLE, "{}"));
    } else if (ts.isCallExpression(node) && runsOnLoad(node)) {
      const called = node.expression.getText();
      if (areas.some((area) => called.startsWith(`${area}.`))) found.push(`${called}() runs as the module loads`);
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}
