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

async function deliver(name, type, body, signal) {
  const headers = { "Content-Type": type, "X-Token": token };
  const request = { method: "POST", headers, body, signal };
  const response = await fetch(`api/${name}`, request).catch(() => null);
  if (!response || response.status === 403) throw new Unreachable();
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refused(response.status, answer);
}

const read = (response) => response.json().catch(() => Promise.reject(new Unreachable()));

export const post = (name, body = {}, signal = null) =>
  deliver(name, "application/json", JSON.stringify(body), signal);

export const call = (name, body) => post(name, body).then(read);

/** A call whose body is a file. */
export function send(name, file, about) {
  const address = `${name}?${new URLSearchParams({ about: JSON.stringify(about) })}`;
  return deliver(address, "application/octet-stream", file).then(read);
}
