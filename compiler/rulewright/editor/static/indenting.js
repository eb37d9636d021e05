// Tab and Shift+Tab in a rule. Where they have nothing to do, they move the focus as ever.

export const INDENT = "  ";
const marginOf = (line) => line.match(/^ */)[0].length;

/** The lines at the caret, moved in or out. Null unless the caret is where one would ask for it. */
export function indented({ value, selectionStart, selectionEnd }, isOutwards) {
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end).split("\n");
  const above = value.slice(0, start).trimEnd().split("\n").at(-1);
  const [margin, marginAbove] = [marginOf(lines[0]), marginOf(above)];
  const isAtTheMargin = lines.length > 1 || selectionStart <= start + margin;
  const mustGoIn = above.endsWith(":") && margin <= marginAbove;
  const mayGoIn = above && margin < marginAbove + 2 * INDENT.length;
  if (!(isOutwards ? isAtTheMargin && margin : mustGoIn || (isAtTheMargin && mayGoIn))) return null;
  const moved = lines.map((line) => (isOutwards ? line.replace(/^ {1,2}/, "") : INDENT + line));
  const text = moved.join("\n");
  const selection = [
    Math.max(start, selectionStart + moved[0].length - lines[0].length),
    Math.max(start, selectionEnd + text.length - (end - start)),
  ];
  return { start, end, text, selection };
}
