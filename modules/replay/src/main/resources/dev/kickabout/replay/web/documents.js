/** Reads the gzipped JSON documents, from the page itself or from the server that sent it. */

export const served = !document.getElementById("data/index");

/**
 * @param {string} name
 * @returns {Promise<any>} undefined if a file does not hold it, or a server has nothing yet
 */
export async function readDocument(name) {
  const packed = served ? await requested(name) : embedded(name);
  return packed && new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {string} name */
async function requested(name) {
  const response = await fetch(`data/${name}`);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${name}`);
  }
  return response.status === 204 ? undefined : response.body;
}

/** @param {string} name */
function embedded(name) {
  const text = document.getElementById(`data/${name}`)?.textContent;
  if (!text) {
    return undefined;
  }
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) {
    bytes[at] = letters.charCodeAt(at);
  }
  return new Response(bytes).body;
}
