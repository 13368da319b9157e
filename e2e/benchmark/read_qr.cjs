// Prints the text of the QR code in the picture on standard input. The argument is the folder of zxing-wasm.
const { readFileSync } = require("node:fs");

const folder = process.argv[2];
const { prepareZXingModule, readBarcodes } = require(`${folder}/dist/cjs/reader/index.js`);

// By default it would download its WebAssembly.
prepareZXingModule({ overrides: { wasmBinary: readFileSync(`${folder}/dist/reader/zxing_reader.wasm`) } });
readBarcodes(readFileSync(0)).then((codes) => process.stdout.write(codes[0]?.text ?? ""));
