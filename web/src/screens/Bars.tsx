interface BarsProps {
  bars: number[];
  top: number;
  /** A bar's height in words, and the whole chart's. */
  text(height: number): string;
  label: string;
}

export function Bars({ bars, top, text, label }: BarsProps) {
  return (
    <div role="img" aria-label={label}>
      <span class="axis">
        {[top, top / 2, 0].map((mark) => (
          <span key={mark}>{text(mark)}</span>
        ))}
      </span>
      {bars.map((bar, place) => (
        <i key={place} style={{ height: `${Math.round((100 * bar) / top)}%` }} title={text(bar)} />
      ))}
    </div>
  );
}
