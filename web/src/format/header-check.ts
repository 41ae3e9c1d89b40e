import {
  type Field,
  Field_Type,
  type Header,
  Predictor_Type,
  type Schema,
  Seat_Origin,
} from "../generated/replay_pb";
import { invalid } from "./frame-check";

const MAX_SEATS = 256;
export const MAX_REMARKS = 1000;
export const MAX_REMARK_TEXT = 2000;
export const MAX_REMARK_NAME = 100;

function requireOnce(names: string[], problem: (name: string) => string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw invalid(problem(name));
    seen.add(name);
  }
}

function requireKnown(known: boolean): void {
  if (!known) throw invalid("it uses a feature that needs a newer Terrarium");
}

const namesOf = (parts: { name: string }[]) => parts.map(({ name }) => name);

function checkFields(owner: string, fields: Field[]): void {
  requireOnce(namesOf(fields), (name) => `a schema must have one field named ${name} in ${owner}`);
  for (const { name, type, decimals, predictor } of fields) {
    requireKnown(type in Field_Type && (predictor?.type ?? 0) in Predictor_Type);
    if (decimals > 9) throw invalid(`field ${name} must have 0 to 9 decimals`);
  }
}

function checkSchema({ kinds, events, series }: Schema): void {
  if (kinds[0]?.name !== "action" || kinds[1]?.name !== "seat")
    throw invalid("a schema must have the kinds action and seat first");
  if (events[0]?.name !== "fault" || events[1]?.name !== "refused")
    throw invalid("a schema must have the events fault and refused first");
  requireOnce(namesOf(kinds), (name) => `a schema must have one kind named ${name}`);
  requireOnce(namesOf(events), (name) => `a schema must have one event named ${name}`);
  for (const { name, fields } of [...kinds, ...events]) checkFields(name, fields);
  for (const { label, kind, field } of series) {
    const fields = kinds.find(({ name }) => name === kind)?.fields;
    if (!fields || (field && !fields.some(({ name, type }) => name === field && type !== Field_Type.EXACT)))
      throw invalid(`a schema must have the kind and the field, not an exact one, of the chart ${label}`);
  }
}

/** Refuses a header that says a thing twice, as Java's `HeaderCodec` and `Schema` do. */
export function checkHeader({ parameters, inputs, seats, schema, remarks, thin }: Header): Schema {
  requireOnce(namesOf(parameters), (name) => `the parameter ${name} is given twice`);
  requireOnce(
    inputs.map(({ parameter }) => parameter),
    (name) => `the input ${name} is given twice`,
  );
  for (const { parameter, text } of inputs)
    if (text.includes("\r")) throw invalid(`the input ${parameter} has a carriage return`);
  if (seats.length < 1 || seats.length > MAX_SEATS)
    throw invalid(`it has ${seats.length} seats, and the limit is 1 to ${MAX_SEATS}`);
  requireKnown(seats.every(({ origin }) => origin in Seat_Origin));
  if (thin && seats.some(({ actionsHidden }) => actionsHidden))
    throw invalid("it is thin, and hides actions");
  for (const { settings } of seats)
    requireOnce(namesOf(settings), (name) => `the setting ${name} is given twice`);
  const tooLong = remarks.some(
    ({ text, by, entity }) =>
      text.length > MAX_REMARK_TEXT || Math.max(by.length, entity.length) > MAX_REMARK_NAME,
  );
  if (tooLong || remarks.length > MAX_REMARKS) throw invalid("its remarks pass their limits");
  if (!schema) throw invalid("its header has no schema");
  checkSchema(schema);
  return schema;
}
