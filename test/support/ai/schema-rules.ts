// What providers document of the JSON schemas that they accept.

const BANNED = {
  openai: ['oneOf', 'allOf', 'not', 'if', 'patternProperties', 'prefixItems', 'uniqueItems'],
  anthropic: ['oneOf', 'not', '$ref', 'minimum', 'maximum', 'minLength', 'maxLength', 'maxItems', 'minItems', 'anyOf'],
  firecrawl: ['minItems'],
};

/** The first rule that the schema breaks. */
export function schemaFault(dialect: keyof typeof BANNED, schema, depth = 0): string | undefined {
  if (depth === 0 && schema?.type !== 'object') return 'the root must be an object';
  if (depth > 10) return 'nested too deeply';
  const banned = BANNED[dialect].find((keyword) => keyword in schema);
  if (banned) return `${banned} is not permitted`;
  if (schema.type === 'array') return schemaFault(dialect, schema.items, depth + 1);
  if (schema.type !== 'object') return undefined;
  if (schema.additionalProperties !== false) return 'additionalProperties must be false';
  if (Object.keys(schema.properties).some((name) => !schema.required.includes(name))) return 'all must be required';
  return Object.values(schema.properties)
    .map((property) => schemaFault(dialect, property, depth + 1))
    .find(Boolean);
}
