// Posting to the server of `slidegen play`.

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal Withdraws the request, since the server works on one at a time.
 * @param {number} seconds How long to wait for the answer.
 * @param {AbortSignal} [cancel] Withdraws it too, but still waits for the answer.
 * @returns {Promise<any>} The answer, or else one whose status is `failed`.
 */
export async function post(route, request, signal, seconds, cancel) {
  const ticket = `?ticket=${Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)}`;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 1000 * seconds);
  const waiting = AbortSignal.any([signal, patience.signal]);
  const withdraw = () => fetch(`/api/withdraw${ticket}`, { method: "POST" }).catch(() => {});
  waiting.addEventListener("abort", withdraw);
  cancel?.addEventListener("abort", withdraw);
  try {
    const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify(request)];
    const response = await fetch(route + ticket, {
      method: "POST",
      headers,
      body,
      signal: waiting,
    });
    return response.ok
      ? await response.json()
      : { status: "failed", reason: await response.text() };
  } catch {
    return { status: "failed", reason: "the server does not answer. Is slidegen still running?" };
  } finally {
    clearTimeout(timer);
    waiting.removeEventListener("abort", withdraw);
  }
}
