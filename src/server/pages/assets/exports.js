// Taking a request out of the page: as a curl command, or as the server's picture of it.

import { faultOf, post, urlOf } from "./api.js";
import { byId, make } from "./dom.js";
import { usesKey } from "./key.js";

/** @import { Request } from "./types.js" */

/** Linux refuses a program an argument over 128 KiB. The shell's own `printf` has no such limit. */
const MAX_ARGUMENT_LENGTH = 100_000;

const status = byId("export-status", HTMLElement);

/** @param {() => { route: string, request: Request }} current */
export function offerExports(current) {
  onClick("copy-curl", async () => {
    const { route, request } = current();
    if (!(await copy(curlCommand(route, request)))) return "The browser refused the clipboard.";
    return usesKey() ? "Copied. Set MAZED_API_KEY in your shell to run it." : "Copied.";
  });
  onClick("download", async () => {
    const { route, request } = current();
    const href = URL.createObjectURL(await post(`${route}/svg`, request, null));
    make("a", { href, download: `${route}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return `Downloaded ${route}.svg.`;
  });
}

export function clearExportStatus() {
  status.textContent = "";
}

/**
 * One line of printable ASCII. Whatever some shell or terminal would act on, even between single
 * quotes, is written as a JSON escape.
 * @param {string} route
 * @param {Request} request
 * @returns {string}
 */
function curlCommand(route, request) {
  const body = JSON.stringify(request).replace(
    /\\\\|['!]|[^ -~]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const url = urlOf(route).replaceAll("'", "%27").replaceAll("!", "%21");
  const header = usesKey() ? ' -H "Authorization: Bearer $MAZED_API_KEY"' : "";
  return body.length > MAX_ARGUMENT_LENGTH
    ? `printf %s '${body}' | curl '${url}'${header} --data-binary @-`
    : `curl '${url}'${header} -d '${body}'`;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP, localhost aside, has only the older way.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}

/**
 * @param {string} id
 * @param {() => Promise<string>} action Gives the words that report its result.
 */
function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", async () => {
    status.textContent = "Working…";
    status.textContent = await action().catch((error) => faultOf(error).detail);
  });
}
