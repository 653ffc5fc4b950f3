// The part of gifenc that is used. The package ships no types.

type Palette = number[][];

export function quantize(pixels: Uint8ClampedArray, colours: number): Palette;
export function applyPalette(pixels: Uint8ClampedArray, palette: Palette): Uint8Array;
export function GIFEncoder(): {
  writeFrame(
    indexes: Uint8Array,
    width: number,
    height: number,
    options: { palette?: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number },
  ): void;
  finish(): void;
  bytes(): Uint8Array<ArrayBuffer>;
};
