/**
 * Asks a sliced endpoint until it has an answer. Other calls get their turn in between.
 * @param {{call: (name: string, params?: object) => Promise<any>}} python
 * @param {string} name
 * @param {object} params
 * @param {() => boolean} [wanted] Once this is false, the answer is null.
 */
export async function inSlices(python, name, params, wanted = () => true) {
  while (wanted()) {
    const answer = await python.call(name, params);
    if (answer !== null && wanted()) return answer;
  }
  return null;
}
