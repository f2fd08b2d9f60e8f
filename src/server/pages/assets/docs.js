// Starts Swagger UI on this server's own spec.

const root = new URL("..", import.meta.url);

/** @type {(options: object) => void} */
const startSwaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.classList.toggle("dark-mode", isDark);

startSwaggerUi({
  dom_id: "#swagger-ui",
  url: new URL("openapi.yaml", root).href,
  // The default sends the spec's address to swagger.io.
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  requestInterceptor: sendToThisServer,
});

/**
 * The spec cannot know this server's address, or the path prefix that a proxy gives it.
 * @param {{ url: string }} request
 * @returns {{ url: string }}
 */
function sendToThisServer(request) {
  if (!request.url.startsWith(root.href)) {
    const { pathname, search } = new URL(request.url, root);
    request.url = new URL(`.${pathname}${search}`, root).href;
  }
  return request;
}

export {};
