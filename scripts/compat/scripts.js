// The features that scripts use. TypeScript's checker says whose method a name is, which tells
// `set.union()` from a `union` of ours.
/** @import {CallExpression, Identifier, Node, SourceFile} from "typescript/ast" */
/** @import {Checker, Symbol as Declared} from "typescript/sync" */
/** @import {Use} from "./support.js" */
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { selectorFeatures } from "./styles.js";
import { isKnown, lacking, parts } from "./support.js";

const BUILT_IN = "javascript.builtins";
const OWNERS = [...parts("api"), ...parts(BUILT_IN)];
const TAKES_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];

/** @param {Declared} symbol */
const isBuiltIn = (symbol) =>
  symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/**
 * A member whose owner is not known, or is a mixin such as `ParentNode`, which the data leaves out.
 * It gets the benefit of the doubt: it counts only if no owner of that name has it everywhere.
 * @param {string} name
 */
function anyMember(name) {
  const features = OWNERS.map((owner) => `${owner}.${name}`).filter(isKnown);
  return features.find((feature) => lacking(feature).length === 0) ?? features[0];
}

/** @param {string} name As TypeScript has it: "ObjectConstructor.groupBy", "Intl.Segmenter". */
function builtIn(name) {
  const path = name
    .replace(/^Readonly|Constructor(?=\.)/g, "")
    .replace(/^(.*\.)?IteratorObject/, "Iterator");
  const places = [`${BUILT_IN}.${path}`, `api.${path}_static`, `api.${path}`, `api.Window.${path}`];
  return places.find(isKnown);
}

/** The feature that a name stands for, if any. @param {Identifier} node @param {Checker} checker */
function namedFeature(node, checker) {
  const { parent, text } = node;
  const isMember = ast.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked = ast.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const symbol = isUnpacked
    ? checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), text)
    : checker.getSymbolAtLocation(node);
  if (!symbol) {
    const isCalled = ast.isCallExpression(parent.parent) && parent.parent.expression === parent;
    return isMember && isCalled ? anyMember(text) : undefined;
  }
  if (!isBuiltIn(symbol)) return undefined;
  // A static member of a DOM class, such as `URL.canParse`, is declared in a type with no name.
  const written = isMember && isKnown(`api.${parent.getText()}_static`) ? parent.getText() : null;
  return builtIn(written ?? checker.getFullyQualifiedName(symbol)) ?? anyMember(text);
}

/** Options, selectors and event names. @param {CallExpression} call @param {Checker} checker */
function argumentFeatures({ expression, arguments: given }, checker) {
  const name = ast.isPropertyAccessExpression(expression) ? expression.name : expression;
  if (!ast.isIdentifier(name) || given.length === 0) return [];
  const [first] = given;
  const features = given
    .filter(ast.isObjectLiteralExpression)
    .flatMap(({ properties }) =>
      properties.flatMap((each) => (ast.isSpreadAssignment(each) ? [] : each.name)),
    )
    .map((option) => `${namedFeature(name, checker)}.options_${option.getText()}_parameter`);
  if (!ast.isStringLiteral(first) && !ast.isTemplateLiteral(first)) return features;
  const text = first.getText().slice(1, -1);
  if (TAKES_SELECTOR.includes(name.text)) return selectorFeatures(text);
  if (name.text === "setAttribute") return [`html.global_attributes.${text}`];
  return name.text === "addEventListener" ? [...features, anyMember(`${text}_event`)] : features;
}

/** @param {Node} node @returns {boolean} */
const isInFunction = ({ parent }) =>
  Boolean(parent) && (ast.isFunctionLikeDeclaration(parent) || isInFunction(parent));

/** @param {Node} node @param {Checker} checker @returns {(string | undefined)[]} */
function nodeFeatures(node, checker) {
  if (ast.isIdentifier(node)) return [namedFeature(node, checker)];
  if (ast.isCallExpression(node)) return argumentFeatures(node, checker);
  // The rest is all of ES2022 that a supported browser lacks. Later syntax is refused by syntax.js.
  if (ast.isClassStaticBlockDeclaration(node)) {
    return ["javascript.classes.static.initialization_blocks"];
  }
  if (ast.isAwaitExpression(node) && !isInFunction(node)) {
    return ["javascript.operators.await.top_level"];
  }
  // In any literal, since a string may be on its way to `new RegExp`.
  if (!ast.isSourceFile(node) && "text" in node && /\(\?<[=!]/.test(String(node.text))) {
    return ["javascript.regular_expressions.lookbehind_assertion"];
  }
  return [];
}

/** @param {SourceFile} source @param {Checker} checker */
function sourceUses(source, checker) {
  /** @type {Use[]} */
  const uses = [];
  source.forEachChild(function visit(node) {
    for (const feature of nodeFeatures(node, checker)) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (feature) uses.push({ feature, line });
    }
    node.forEachChild(visit);
  });
  return uses;
}

/** The uses in each of these files, in their order. @param {string[]} paths Absolute. */
export function scriptUses(paths) {
  const api = new API();
  try {
    const lib = ["lib.esnext.d.ts", "lib.dom.d.ts"];
    const program = api.createProgram(paths, { allowJs: true, checkJs: true, lib, types: [] });
    const { checker } = program.getProject();
    return paths.map((path) =>
      sourceUses(/** @type {SourceFile} */ (program.getSourceFile(path)), checker),
    );
  } finally {
    api.close();
  }
}
