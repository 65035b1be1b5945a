/** A copy of `array` that holds at least `length` elements, or `array` itself if it is long enough. */
export function ensureCapacity<Numbers extends Float64Array | Float32Array | Int32Array>(
  array: Numbers,
  length: number,
): Numbers {
  if (array.length >= length) return array;
  const grown = new (array.constructor as new (length: number) => Numbers)(
    Math.max(length, Math.ceil(1.5 * array.length)),
  );
  grown.set(array);
  return grown;
}
