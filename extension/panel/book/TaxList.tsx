import { dayOf, financialYearOf } from '@shared/text/dates';
import { useState } from 'react';
import { ask } from '../desk/service';
import { Card } from '../parts/Card';
import { ExportButtons } from '../parts/ExportButtons';
import { SelectField } from '../parts/Field';

const YEARS_OFFERED = 8;

/** `2026-27`. */
const nameOf = (year: number) => `${year}-${String(year + 1).slice(2)}`;

export function TaxList() {
  const latest = financialYearOf(dayOf(new Date()));
  const [year, setYear] = useState(latest);
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => [latest - back, { name: nameOf(latest - back) }]);
  return (
    <Card title="TDS by insurer and quarter">
      <div className="row tax-list">
        <SelectField
          label="Financial year"
          options={Object.fromEntries(years)}
          value={year}
          onChange={({ target }) => setYear(Number(target.value))}
        />
        <ExportButtons
          name={`tds-${nameOf(year)}`}
          formats={['xlsx']}
          fetchFile={(format) => ask('exportTax', { year, format })}
        />
      </div>
    </Card>
  );
}
