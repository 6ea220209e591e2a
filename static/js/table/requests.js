import { csrfToken } from "./dom.js";

export const hasFile = (fields) => fields.some(([, value]) => value instanceof File);

function encode(fields) {
  const body = hasFile(fields) ? new FormData() : new URLSearchParams();
  for (const [name, value] of fields) body.append(name, value);
  return body;
}

// A file field with nothing chosen holds a file with no name.
export const withoutBlankFiles = (formData) => [...formData].filter(([, value]) => value.name !== "");

// A GET or, given [name, value] pairs, a POST. With no whole answer in time, the status is 0.
export async function request(path, fields, patience = 60_000) {
  const posting = fields && {
    method: "POST",
    body: encode(fields),
    headers: { "X-CSRFToken": csrfToken(), "HX-Request": "true" },
  };
  try {
    // The table never redirects these. A hotel's Wi-Fi does, and its page is no answer.
    const response = await fetch(path, { ...posting, redirect: "error", signal: AbortSignal.timeout(patience) });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  }
}

// The browser fails to send a file that has changed on disk, just as it fails with no network.
export async function withFilesRead(fields) {
  const read = async (file) => new File([await file.arrayBuffer()], file.name, { type: file.type });
  return Promise.all(fields.map(async ([name, value]) => [name, value instanceof File ? await read(value) : value]));
}

const SENTENCES = {
  0: "Can't reach the table. Try again.",
  403: "This page has gone stale. Reload it and try again.",
  404: "That is no longer here, or you no longer have a seat at this table.",
  413: "That is too large to send.",
};

// For an answer that brought no sentence of its own.
export const sentenceFor = (status) =>
  SENTENCES[status] ?? "Something went wrong on the server. Check the log before you try again.";
