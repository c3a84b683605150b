import { createCanvas, PngFilter, type SKRSContext2D } from '@napi-rs/canvas';
import { cutShort, graphemesOf } from '../lib/names.js';
import { cssFont, registerFonts, type Typeface } from './fonts.js';
import { ICON_SIZE, loadIcons } from './icons.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Paint {
  readonly fill?: SKRSContext2D['fillStyle'];
  readonly stroke?: string;
  readonly lineWidth?: number;
}

export interface TextStyle {
  readonly face: Typeface;
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is made smaller and narrower, and cut short if that is not enough. */
  readonly maxWidth?: number;
  /** How small it may be made. */
  readonly minSize?: number;
}

const COMFORTABLY_NARROW = 0.88;
const NARROWEST = 0.7;
const SMALLEST_TEXT = 26;
/** From the middle of a capital letter down to its baseline, in ems. */
const HALF_CAP_HEIGHT = 0.35;
/** No font has a glyph for this code point. */
const NONCHARACTER = '\u{10ffff}';
/** Flat colours pack best with no filter, which is also the quickest. */
const PNG_OPTIONS = { compressionLevel: 3, filters: PngFilter.None };

/** One canvas, used again for every picture, and the strokes that all of them are made of. */
export class Brush {
  readonly context: SKRSContext2D = createCanvas(1, 1).getContext('2d');
  private readonly icons = loadIcons();
  private font = '';

  constructor() {
    registerFonts();
  }

  /** `scale` is the pixels to one unit of all the measures given after it. */
  begin(width: number, height: number, scale: number = 1): void {
    this.context.canvas.width = Math.floor(width * scale);
    this.context.canvas.height = Math.floor(height * scale);
    this.context.scale(scale, scale);
    this.context.lineJoin = 'round';
    this.context.lineCap = 'round';
    this.font = '';
  }

  png(): Buffer {
    return this.context.canvas.encodeSync('png', PNG_OPTIONS);
  }

  box({ x, y, width, height }: Box, radius: number, paint: Paint): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.paint(paint);
  }

  disc({ x, y }: Point, radius: number, paint: Paint): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.paint(paint);
  }

  polygon(points: readonly Point[], paint: Paint): void {
    this.trace(points);
    this.context.closePath();
    this.paint(paint);
  }

  line(points: readonly Point[], stroke: string, lineWidth: number): void {
    this.trace(points);
    this.paint({ stroke, lineWidth });
  }

  icon(name: string, middle: Point, size: number, colour: string, turn: number = 0): void {
    const outline = this.icons.get(name);
    if (!outline) throw new Error(`The icon "${name}" was not loaded`);
    this.context.save();
    this.context.translate(middle.x, middle.y);
    this.context.rotate(turn);
    this.context.scale(size / ICON_SIZE, size / ICON_SIZE);
    this.context.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
    this.context.fillStyle = colour;
    this.context.fill(outline);
    this.context.restore();
  }

  /** `y` is the middle of the capitals. Returns the width taken. */
  text(text: string, { x, y }: Point, wanted: TextStyle): number {
    const { maxWidth = Infinity, minSize = SMALLEST_TEXT } = wanted;
    const fittingSize = Math.floor((wanted.size * maxWidth) / (this.measure(text, wanted) * COMFORTABLY_NARROW));
    const style = { ...wanted, size: Math.min(wanted.size, Math.max(minSize, fittingSize)) };
    const shown = this.shorten(text, style, maxWidth / NARROWEST);
    const width = Math.min(this.measure(shown, style), maxWidth);
    this.context.fillStyle = style.colour;
    this.context.textAlign = style.align ?? 'left';
    this.context.fillText(shown, x, Math.round(y + style.size * HALF_CAP_HEIGHT), width);
    return width;
  }

  measure(text: string, { face, size }: Pick<TextStyle, 'face' | 'size'>): number {
    this.useFont(face, size);
    return this.context.measureText(text).width;
  }

  /** False if no font, ours or the machine's, has the character: it would measure as the box drawn in its place. */
  canDraw(character: string): boolean {
    this.useFont('strong', 100);
    const shapeOf = (text: string): string => {
      const { width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent } =
        this.context.measureText(text);
      return [width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent].join();
    };
    return shapeOf(character) !== shapeOf(NONCHARACTER);
  }

  /** Fills, then strokes, the current path. */
  paint({ fill, stroke, lineWidth = 2 }: Paint): void {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill();
    }
    if (stroke) {
      this.context.strokeStyle = stroke;
      this.context.lineWidth = lineWidth;
      this.context.stroke();
    }
  }

  private trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }

  private shorten(text: string, style: TextStyle, room: number): string {
    const width = this.measure(text, style);
    if (width <= room) return text;
    const { length } = graphemesOf(text);
    // Isolated, so that a right-to-left name has its ellipsis on the left.
    const cutAt = (count: number): string => `\u2068${cutShort(text, count + 1)}\u2069`;
    let count = Math.min(length - 2, Math.floor((length * room) / width));
    while (count > 0 && this.measure(cutAt(count), style) > room) count--;
    return cutAt(Math.max(0, count));
  }

  private useFont(face: Typeface, size: number): void {
    if (this.font === face + size) return;
    this.font = face + size;
    this.context.font = cssFont(face, size);
  }
}
