// Requests to the server that served this page.

import { apiKey, askForKey } from "./key.js";

/** @import { Answer, Fault, Request } from "./types.js" */

/** More JSON than this would stall the page while it is parsed. */
const MAX_ANSWER_BYTES = 16_000_000;

/** A request that got no answer, with the reason in words for the user. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

/**
 * Relative to the page, so that it holds behind a proxy's path prefix.
 * @param {string} route
 * @returns {string}
 */
export function urlOf(route) {
  const url = new URL(`v1/${route}`, document.baseURI);
  return url.origin + url.pathname;
}

/**
 * Solves, doing without the steps if there are too many to take in.
 * @param {string} route
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function fetchAnswer(route, request, signal) {
  const body = await post(route, request, signal);
  if (body.size > MAX_ANSWER_BYTES && request.include?.includes("steps")) {
    return fetchAnswer(route, { ...request, include: ["tiles"] }, signal);
  }
  const answer = JSON.parse(await body.text());
  signal.throwIfAborted();
  return answer;
}

/**
 * Posts, and asks for the API key for as long as the server wants another.
 * @param {string} route
 * @param {Request} request
 * @param {AbortSignal | null} signal
 * @returns {Promise<Blob>}
 */
export async function post(route, request, signal) {
  const { response, body } = await send(route, request, signal);
  if (response.ok) return body;
  if (response.status === 401 && (await askForKey())) return post(route, request, signal);
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Refusal(JSON.parse(await body.text()));
  }
  const detail = "Something between this page and mazed answered in its place.";
  throw new Refusal({ title: `HTTP ${response.status}`, detail });
}

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  if (error instanceof Refusal) return error.fault;
  return { title: "The answer could not be shown", detail: String(error) };
}

/**
 * @param {string} route
 * @param {Request} request
 * @param {AbortSignal | null} signal
 * @returns {Promise<{ response: Response, body: Blob }>}
 */
async function send(route, request, signal) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (apiKey()) headers.set("Authorization", `Bearer ${apiKey()}`);
  try {
    const init = { method: "POST", headers, body: JSON.stringify(request), signal };
    const response = await fetch(urlOf(route), init);
    return { response, body: await response.blob() };
  } catch {
    const detail = "Check that mazed is still running, then try again.";
    throw new Refusal({ title: "No answer from the server", detail });
  }
}
