/** A text column that holds JSON of a known shape. */
export type Json<Value> = string & { readonly holds?: Value };

export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value);

export const fromJson = <Value>(json: Json<Value>): Value => JSON.parse(json);
