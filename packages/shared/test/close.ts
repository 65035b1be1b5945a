export function expectClose(actual, expected, digits = 3) {
  expect(Array.from(actual)).toEqual(Array.from(expected, (value) => expect.closeTo(value, digits)));
}
