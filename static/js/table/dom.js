export const byId = (id) => document.getElementById(id);

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

// The page's modules talk through events on the document, named "table:...".
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
export const on = (name, listener) => document.addEventListener(`table:${name}`, (event) => listener(event.detail));

// Read each time, because signing in from another tab changes it.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

// crypto.randomUUID doesn't exist on plain HTTP.
export const randomToken = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
