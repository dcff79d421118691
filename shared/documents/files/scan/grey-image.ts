/** Red, green, blue and alpha, as a canvas gives them. */
export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** One byte a pixel, from 0 for black to 255 for white. */
export type GreyImage = Pixels & { grey: true };

export const WHITE = 255;

export const blankImage = (width: number, height: number): GreyImage => ({
  data: new Uint8ClampedArray(width * height).fill(WHITE),
  width,
  height,
  grey: true,
});

export function toGrey({ data, width, height }: Pixels): GreyImage {
  const image = blankImage(width, height);
  for (let at = 0; at < image.data.length; at++) {
    image.data[at] = (77 * (data[at * 4] ?? 0) + 151 * (data[at * 4 + 1] ?? 0) + 28 * (data[at * 4 + 2] ?? 0)) >> 8;
  }
  return image;
}

export function toColour({ data, width, height }: GreyImage): Pixels {
  const colours = new Uint8ClampedArray(data.length * 4).fill(WHITE);
  for (let at = 0; at < data.length; at++) colours.fill(data[at] ?? WHITE, at * 4, at * 4 + 3);
  return { data: colours, width, height };
}

/** Changes every shade, in place. A typed array's own `map` takes ten times as long. */
export function reshaded(image: GreyImage, change: (shade: number) => number): GreyImage {
  const table = Uint8ClampedArray.from({ length: WHITE + 1 }, (_, shade) => change(shade));
  const { data } = image;
  for (let at = 0; at < data.length; at++) data[at] = table[data[at] ?? WHITE] ?? WHITE;
  return image;
}

export const rowsOf = (image: GreyImage, top: number, bottom: number): GreyImage => ({
  ...image,
  height: bottom - top,
  data: image.data.subarray(top * image.width, bottom * image.width),
});

/** Each new pixel is the mean of those that it covers, so that thin strokes outlive shrinking. */
export function resized(image: GreyImage, width: number, height: number): GreyImage {
  const [across, down] = [image.width / width, image.height / height];
  const scaled = blankImage(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      let [sum, count] = [0, 0];
      for (let row = Math.floor(y * down); row < (y + 1) * down; row++) {
        for (let column = Math.floor(x * across); column < (x + 1) * across; column++, count++) {
          sum += image.data[row * image.width + column] ?? WHITE;
        }
      }
      scaled.data[at] = sum / count;
    }
  }
  return scaled;
}

/** The shade between pixels. Outside the image is white paper. */
export function shadeAt({ data, width, height }: GreyImage, x: number, y: number): number {
  if (x < 0 || y < 0 || x > width - 1 || y > height - 1) return WHITE;
  const at = (y | 0) * width + (x | 0);
  const across = x - (x | 0);
  const top = (data[at] ?? WHITE) * (1 - across) + (data[at + 1] ?? WHITE) * across;
  const bottom = (data[at + width] ?? WHITE) * (1 - across) + (data[at + width + 1] ?? WHITE) * across;
  return top + (bottom - top) * (y - (y | 0));
}

/** The portable grey map format, which Tesseract reads and which costs nothing to write. */
export function toPgm({ data, width, height }: GreyImage): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n${WHITE}\n`);
  const bytes = new Uint8Array(header.length + data.length);
  bytes.set(header);
  bytes.set(data, header.length);
  return bytes;
}
