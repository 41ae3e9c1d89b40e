/** An address names a parameter's value as `p.NAME=VALUE`. */
export const PARAMETER = "p.";

export type Values = [name: string, value: string][];

export const valuesIn = (address: URLSearchParams): Values =>
  [...address]
    .filter(([key]) => key.startsWith(PARAMETER))
    .map(([key, value]) => [key.slice(PARAMETER.length), value]);

export const hasValues = (parameters: Record<string, string> | undefined, values: Values) =>
  values.every(([name, value]) => parameters?.[name] === value);
