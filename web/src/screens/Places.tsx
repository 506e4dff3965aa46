/** A guide's table. Each row is a place, what it takes, and an example. */
export function Places({ rows }: { rows: string[][] }) {
  return (
    <>
      <h3>What can go where</h3>
      <table>
        <thead>
          <tr>
            <th>Onto</th>
            <th>You can put</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([place, takes, example]) => (
            <tr key={place}>
              <th scope="row">{place}</th>
              <td>
                {takes}. <span class="quiet">{example}.</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
