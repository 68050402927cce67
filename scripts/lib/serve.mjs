// Usage: node serve.mjs FOLDER. Serves it until interrupted.
import { serve } from "./server.mjs";

const folder = process.argv[2] ?? ".";
// Saved progress belongs to the port, so the same one is used each time.
const port = Number(process.env.PORT ?? 8080);
const { url } = await serve(folder, { port }).catch((error) => {
  console.error(`Port ${port} cannot be used (${error.code}), so a free one is.`);
  return serve(folder);
});
console.log(`Tallystick is at ${url} (Ctrl+C stops it)`);
