/** @returns {Promise<any>} */
export async function openConverter() {
  throw new Error("this build has no engine");
}
