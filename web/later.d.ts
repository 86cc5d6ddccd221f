// What browsers have, and the TypeScript of Debian 12 does not know yet.
interface DecompressionStream extends GenericTransformStream {}
declare var DecompressionStream: new (format: "deflate") => DecompressionStream;
