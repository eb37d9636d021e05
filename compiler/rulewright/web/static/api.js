// Calls to the server.

const token = new URLSearchParams(location.search).get("token");

/** The address of another page of this server. */
export const addressOf = (path) => `${path}?token=${encodeURIComponent(token)}`;

/** The server has stopped, or has been started again with another token. */
export class Unreachable extends Error {
  message = "rulewright cannot be reached.";
}

export class Refused extends Error {
  constructor(status, answer) {
    super(answer.error);
    this.isConflict = status === 409;
    this.details = answer;
  }
}

export async function post(name, body = {}, signal = null) {
  const headers = { "Content-Type": "application/json", "X-Token": token };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`api/${name}`, request).catch(() => null);
  if (!response || response.status === 403) throw new Unreachable();
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refused(response.status, answer);
}

export async function call(name, body) {
  const response = await post(name, body);
  return response.json().catch(() => Promise.reject(new Unreachable()));
}
