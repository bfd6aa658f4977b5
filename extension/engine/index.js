import "../detector/weights.js";
import "../detector/detect.js";

/** @returns {Promise<any>} */
export async function openConverter() {
  return {
    detect: globalThis.Liyanna.detect,
    convert() {
      throw new Error("this build has no engine");
    },
  };
}
