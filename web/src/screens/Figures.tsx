/** Names and their values, in a row or as a grid of tiles. */
export function Figures({ figures, grid }: { figures: string[][]; grid?: boolean }) {
  return (
    <dl class={grid ? "figures grid" : "figures"}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
