const LARGEST_BYTE = 127;

/** A list of numbers at one byte each, as `scale base64`. That is a fifth of the size of its JSON. */
export function pack(numbers: Float32Array): string {
  const scale = Number((Math.max(...numbers.map(Math.abs)) / LARGEST_BYTE).toPrecision(4));
  const bytes = Int8Array.from(numbers, (number) => Math.round(number / scale));
  return `${scale} ${btoa(String.fromCharCode(...new Uint8Array(bytes.buffer)))}`;
}

export function unpack(packed: string): Float32Array {
  const [scale, base64 = ''] = packed.split(' ');
  const [unit, letters] = [Number(scale), atob(base64)];
  const bytes = new Int8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Float32Array(bytes).map((byte) => byte * unit);
}
