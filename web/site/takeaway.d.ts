// What Emscripten builds. Pointers are 64 bits wide.

export interface Library {
  _page_ask(topic: bigint, rule: bigint, piles: bigint, detail: bigint, misere: number): bigint;
  _free(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}

export default function load(options: { print(line: string): void }): Promise<Library>;
