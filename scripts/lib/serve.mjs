// Usage: node serve.mjs FOLDER|--port. Serves the folder until interrupted, or prints the port that it would use.
import { serve } from "./server.mjs";

const folder = process.argv[2] ?? ".";
// Saved progress belongs to the port, so the same one is used each time.
const port = Number(process.env.PORT ?? 8080);
const { url, close } = await serve(folder, { port }).catch((error) => {
  console.error(`Port ${port} cannot be used (${error.code}), so a free one is.`);
  return serve(folder);
});
if (folder === "--port") await close().then(() => console.log(new URL(url).port || "80"));
else console.log(`Tallystick is at ${url} (Ctrl+C stops it)`);
