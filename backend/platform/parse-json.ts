const MAX_JSON_NESTING = 32;

/** One pass over the text, before a parser or a schema can recurse into it. */
function isNestedTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= MAX_JSON_NESTING; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > MAX_JSON_NESTING;
}

/** `refusal` is given the fault without a subject. The parser's own message is not used, as it quotes the text. */
export function parseJson(text: string, refusal: (fault: string) => Error): unknown {
  if (isNestedTooDeep(text)) throw refusal(`is nested deeper than the limit of ${MAX_JSON_NESTING} levels`);
  try {
    return JSON.parse(text);
  } catch {
    throw refusal('is not valid JSON');
  }
}
