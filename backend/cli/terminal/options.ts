/** The flags that every command takes. */
export interface Options {
  data: string;
  json: boolean;
}

/** Prints one result: a line of JSON with `--json`, otherwise the text for a person. */
export function print<Value>({ json }: Options, value: Value, describe: (value: Value) => string): void {
  process.stdout.write(`${json ? JSON.stringify(value) : describe(value)}\n`);
}
