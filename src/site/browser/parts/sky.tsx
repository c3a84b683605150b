import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '../../../picture/brush.js';
import { SKY_HEIGHT, WIDTH } from '../../../picture/reveal/layout.js';
import { sparkle, STARS, VILLAGE, type SkyColours } from '../../../picture/reveal/skyline.js';
import { COLOURS } from '../../../picture/theme.js';

const VIEW = `0 0 ${WIDTH} ${SKY_HEIGHT}`;
const pointsOf = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

const STARRY = (
  <svg class="stars" viewBox={VIEW} preserveAspectRatio="xMidYMin slice" aria-hidden="true" fill={COLOURS.paper}>
    {STARS.map(({ size, sparkles, ...point }) =>
      sparkles ? (
        <polygon points={pointsOf(sparkle(point, size * 0.7))} />
      ) : (
        <circle cx={point.x} cy={point.y} r={size * 0.8} />
      ),
    )}
  </svg>
);

const SKYLINE = (
  <svg class="village" viewBox={VIEW} aria-hidden="true">
    {VILLAGE.map(({ points, fill }) => (
      <polygon points={pointsOf(points)} fill={fill} />
    ))}
  </svg>
);

interface SkyProps {
  /** The colours of an hour, or of a result. */
  readonly look: 'evening' | 'dusk' | 'night' | 'day' | SkyColours;
  readonly size: 'banner' | 'stage' | 'stage asking';
  readonly children: ComponentChildren;
}

/** The village of the reveal picture, under its sky. */
export function Sky({ look, size, children }: SkyProps): JSX.Element {
  const style =
    typeof look === 'string'
      ? {}
      : { '--moon': look.moon, '--sky': look.stops.map(([offset, colour]) => `${colour} ${offset * 100}%`).join() };
  return (
    <div class={`sky ${size}`} data-look={typeof look === 'string' ? look : 'result'} style={style}>
      {STARRY}
      {SKYLINE}
      {children}
    </div>
  );
}
