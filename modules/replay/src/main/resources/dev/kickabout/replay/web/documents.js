/** Reads the gzipped JSON documents, from the page itself or from the server that sent it. */

export const served = !document.getElementById("data/index");

/** Whether the server that sent the page has stopped. */
export const server = { gone: false };

/**
 * Keeps a request open, by which the server knows that the page still needs it.
 *
 * @param {() => void} gone
 */
export async function attend(gone) {
  let answers = true;
  while (answers) {
    answers = await fetch("presence").then(
      ({ ok }) => ok,
      () => false,
    );
  }
  server.gone = true;
  gone();
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<{sentence?: string, verdict?: string, refusal?: string}>}
 */
export async function post(path, body) {
  const headers = {
    "X-Kickabout-Token": document.getElementById("token")?.getAttribute("content") ?? "",
  };
  try {
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
    return response.ok
      ? await response.json()
      : { refusal: "The server refused it. Reload the page." };
  } catch {
    return { refusal: "The run has stopped, so nobody hears it." };
  }
}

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
