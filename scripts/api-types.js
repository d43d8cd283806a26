// Writes the pages' types from the OpenAPI document of a throwaway server.
// With --check it writes nothing, and fails if the file is stale. --program names one that is built.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";

const FILE = "src/web/shapes/api.d.ts";
const JSON_TYPE = "application/json";
const SCALARS = { string: "string", integer: "number", number: "number", boolean: "boolean" };

const { values: options } = parseArgs({
  options: { check: { type: "boolean" }, program: { type: "string" } },
});

async function fetchDocument() {
  const folder = mkdtempSync(join(tmpdir(), "circolo-"));
  const serve = ["serve", "--listen", "127.0.0.1:0", "--no-daily-backup", "--format", "json"];
  const [program, ...start] = options.program
    ? [options.program]
    : ["cargo", "run", "--quiet", "--"];
  const server = spawn(program, [...start, "--db", join(folder, "club.db"), ...serve], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "close");
  try {
    for await (const line of createInterface(server.stdout))
      return await (await fetch(`${JSON.parse(line).url}/api/openapi.json`)).json();
    throw new Error("The server did not start.");
  } finally {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
}

const nameOf = (reference) => reference.split("/").pop();
const comment = ({ description }) =>
  description ? `\n/** ${description.replaceAll("\n", " ").replaceAll("*/", "* /")} */\n` : "";

function isNullable({ type, oneOf = [] }) {
  return [type].flat().includes("null") || oneOf.some(isNullable);
}

/** The document calls whatever may be null optional, but a reply always has such a field. */
function typeOf(schema, isReply) {
  const inner = (part) => `(${typeOf(part, isReply)})`;
  if (schema.$ref) return nameOf(schema.$ref);
  if (schema.allOf) return schema.allOf.map(inner).join(" & ");
  if (schema.oneOf ?? schema.anyOf) return (schema.oneOf ?? schema.anyOf).map(inner).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  const each = (type) => {
    if (type === "object") return objectOf(schema, isReply);
    if (type !== "array") return type === "null" ? type : (SCALARS[type] ?? "unknown");
    return schema.prefixItems ? `[${schema.prefixItems.map(inner)}]` : `${inner(schema.items)}[]`;
  };
  return [schema.type].flat().map(each).join(" | ");
}

function objectOf({ properties, required = [], additionalProperties: others }, isReply) {
  const fields = Object.entries(properties ?? {}).map(([name, field]) => {
    const mark = required.includes(name) || (isReply && isNullable(field)) ? "" : "?";
    return `${comment(field)}${JSON.stringify(name)}${mark}: ${typeOf(field, isReply)};`;
  });
  const open = `Record<string, ${others ? typeOf(others, isReply) : "unknown"}>`;
  return properties ? `{${fields.join("")}}${others ? ` & ${open}` : ""}` : open;
}

/** The path's parts, the query and the body as one value, which is what `call` takes. */
function requestOf({ parameters = [], requestBody }) {
  const fields = parameters
    // `client/api.js` adds these itself.
    .filter((parameter) => parameter.in !== "header" && parameter.name !== "language")
    .map(({ name, schema, required, in: place }) => {
      if (place === "path") return `"${name}": string | number;`;
      const type = typeOf(schema, false);
      return required
        ? `"${name}": ${type};`
        : `"${name}"?: ${type}${isNullable(schema) ? "" : " | null"};`;
    });
  const body = requestBody?.content[JSON_TYPE];
  const parts = [
    fields.length > 0 && `{${fields.join("")}}`,
    body && `(${typeOf(body.schema, false)})`,
  ];
  return parts.filter(Boolean).join(" & ") || "Record<string, never>";
}

/** The names of the schemas that `value` refers to, however indirectly. */
function reachedFrom(value, schemas, found = new Set()) {
  if (value?.$ref && !found.has(nameOf(value.$ref))) {
    found.add(nameOf(value.$ref));
    reachedFrom(schemas[nameOf(value.$ref)], schemas, found);
  } else if (value instanceof Object) {
    for (const part of Object.values(value)) reachedFrom(part, schemas, found);
  }
  return found;
}

function declarations({ paths, components: { schemas } }) {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, it]) => ({
      ...it,
      route: `${method.toUpperCase()} ${path}`,
    })),
  );
  const inReplies = reachedFrom(
    operations.map(({ responses }) => responses),
    schemas,
  );
  const types = Object.entries(schemas).map(
    ([name, schema]) => `${comment(schema)}type ${name} = ${typeOf(schema, inReplies.has(name))};`,
  );
  const routes = operations.flatMap((operation) => {
    const reply = operation.responses[200]?.content?.[JSON_TYPE];
    // A file that a link can fetch needs no call.
    if (!reply && !operation.requestBody) return [];
    const type = reply ? typeOf(reply.schema, true) : "Blob";
    return `"${operation.route}": { request: ${requestOf(operation)}; reply: ${type} };`;
  });
  return `// Generated from the OpenAPI document by \`npm run api-types\`. Do not edit.

    declare namespace Api { ${types.join("\n")}

    interface Routes { ${routes.join("\n")} } }`;
}

const style = { ...(await resolveConfig(FILE)), filepath: FILE };
const fresh = await format(declarations(await fetchDocument()), style);
if (!options.check) {
  writeFileSync(FILE, fresh);
} else if (fresh !== readFileSync(FILE, "utf8")) {
  console.error(`${FILE} is stale. Run \`npm run api-types\`.`);
  process.exitCode = 1;
}
