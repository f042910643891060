// Bundles the front end into the Python package. With --check it writes nothing and fails on a stale bundle.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const common = {
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  bundle: true,
  minify: true,
  write: false,
  // Older than we support, so that such a browser can still read the script that tells it so.
  target: ["es2022", "chrome90", "firefox90", "safari15"],
};

const cssAsText = {
  name: "css-as-text",
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path] });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

const qrLicence = await readFile(new URL("node_modules/uqr/LICENSE", import.meta.url), "utf8");
const bundles = {
  "widgets/static/widget.js": { entryPoints: ["src/index.ts"], format: "esm", plugins: [cssAsText] },
  "widgets/static/cloud.js": { entryPoints: ["cloud/index.ts"], format: "esm", plugins: [cssAsText] },
  "room/static/room.js": { entryPoints: ["room/index.ts"], format: "esm", plugins: [cssAsText] },
  "widgets/static/page.js": { entryPoints: ["page/notebook.ts"], format: "esm", plugins: [cssAsText] },
  "site/front/static/front.js": {
    entryPoints: ["site/front.ts"],
    banner: { js: `/*! The QR codes are made by uqr.\n\n${qrLicence}*/` },
  },
  "site/front/static/front.css": { entryPoints: ["site/front.css"] },
  "site/static/page.js": { entryPoints: ["site/page.ts"], format: "esm", plugins: [cssAsText] },
  "site/static/page.css": { entryPoints: ["site/page.css"] },
  "site/static/page-worker.js": { entryPoints: ["site/worker.ts"], format: "esm", external: ["./places.js"] },
  "site/static/reader.js": { entryPoints: ["reader/reader.ts"], format: "esm" },
  "site/static/reader.css": { entryPoints: ["reader/reader.css"] },
  // The kernel imports python.js too, and must find the Python that the worker has started.
  "site/static/worker.js": { entryPoints: ["reader/worker.ts"], format: "esm", external: ["./python.js"] },
  "site/static/python.js": { entryPoints: ["reader/python.ts"], format: "esm", external: ["./places.js"] },
  "site/service/static/offline.js": { entryPoints: ["site/service.ts"] },
  "screens/tutorial/aid/static/print.js": { entryPoints: ["aid/index.ts"] },
  "screens/stepper/static/offline.js": { entryPoints: ["offline/index.ts"], format: "esm" },
};

for (const [name, options] of Object.entries(bundles)) {
  const bundle = new URL(`../sheepwidgets/${name}`, import.meta.url);
  const fresh = (await build({ ...common, ...options })).outputFiles[0].text;
  if (!process.argv.includes("--check")) {
    await mkdir(new URL(".", bundle), { recursive: true });
    await writeFile(bundle, fresh);
    console.log(`${name}: ${(Buffer.byteLength(fresh) / 1000).toFixed(1)} kB`);
  } else if (fresh !== (await readFile(bundle, "utf8").catch(() => null))) {
    console.error(`sheepwidgets/${name} is stale. Run \`npm run build\` in js/ and commit it.`);
    process.exitCode = 1;
  }
}
