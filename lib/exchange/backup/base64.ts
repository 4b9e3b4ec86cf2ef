/** As many bytes as a call takes arguments everywhere. */
const SLICE = 0x4000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += SLICE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + SLICE));
  }
  return btoa(binary);
}

/** Throws where the text is not Base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
